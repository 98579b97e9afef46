package technique

import (
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/words"
)

const CommonPeer ID = 10

func init() {
	define(CommonPeer, Technique{Name: "common-peer", Least: 2.9, Find: commonPeer, RestsOn: onBases,
		Word: words.Template("In $units, $digits fits only $cells. " +
			"No cell that sees them all can be $digits, so $outcome.")})
}

// commonPeer finds a candidate that sees every place for its digit in some unit.
// With only rows, columns and boxes that is always pointing or claiming, but
// jigsaw regions and extra rules give it other shapes.
func commonPeer(p *Position, yield func(*Deduction) bool) {
	if !p.Board.IsJigsaw() && len(p.Board.Constraints()) == 0 {
		return
	}
	for _, unit := range p.ScanOrder {
		for digit := 1; digit <= p.Size; digit++ {
			if !p.Places[unit][digit].Several() {
				continue
			}
			d := begin(p, CommonPeer, board.Only(digit))
			d.Cells, d.Bases = p.AppendCells(d.Cells, unit, p.Places[unit][digit]), append(d.Bases, unit)
			d.RemoveSeenBy(p, d.Cells, digit)
			if !offer(d, yield) {
				return
			}
		}
	}
}
