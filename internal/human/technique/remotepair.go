package technique

import (
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const RemotePair ID = 51

func init() {
	define(RemotePair, Technique{Name: "remote-pair", Least: 4.3, General: remotePair, RestsOn: onCells,
		Word: words.Template("Each of $cells holds only $digits, and sees the next. " +
			"They take those digits by turns, so the first and the last have one each: $outcome.")})
}

// remotePair finds a path of four, six or more cells with the same two candidates.
// Its ends differ, so a cell that sees both loses both digits.
func remotePair(p *Position, yield func(*Deduction) bool) {
	type visit struct{ cell, previous, length int }
	var queue []visit
	v := p.View()
	for start, pair := range p.Candidates {
		if pair.Len() != 2 {
			continue
		}
		queue = append(queue[:0], visit{start, -1, 1})
		seen := position.OnlyCell(start)
		for i := 0; i < len(queue); i++ {
			end := queue[i]
			for cell := range v.Peers[end.cell].And(v.Places[pair.Lowest()]).Without(seen).All() {
				if p.Candidates[cell] == pair {
					queue, seen = append(queue, visit{cell, i, end.length + 1}), seen.With(cell)
				}
			}
			if end.length < 4 || end.length%2 != 0 || end.cell > start { // the path is found from its other end too
				continue
			}
			d := begin(p, RemotePair, pair)
			for at := i; at >= 0; at = queue[at].previous {
				d.Cells = append(d.Cells, queue[at].cell)
			}
			for cell := range v.Peers[start].And(v.Peers[end.cell]).All() {
				d.RemoveFromCell(p, cell, pair)
			}
			if !offer(d, yield) {
				return
			}
		}
	}
}
