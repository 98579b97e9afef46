package propagate

import (
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

// cornered finds the digits that a unit can only hold in one cell or in cells that are paired
// with it. The cell must then be that digit or one of its partners. Under the non-consecutive
// rule, two neighbours that are the only places for 5 are neither 4 nor 6.
type cornered struct {
	cell    cell
	others  []cell // the rest of the unit
	forbids *supports
	all     board.Digits
}

func (c *cornered) prune(s *state) bool {
	return s.keep(c.cell, ^c.forbids.of(c.all&^s.grid.unionOf(c.others)))
}

// corneredOf returns a pruner for each cell of a unit that is paired with a few others in it.
func corneredOf(b *board.Board, units [][]int, joint map[[2]int]rule.Partners) (watchers []watcher) {
	const mostPaired = 2
	if len(joint) < b.Cells() { // with few pairs, they cost more than they save
		return nil
	}
	all, shared := board.UpTo(b.Size()), supportsByPartners{}
	for _, unit := range units {
		for _, target := range unit {
			var forbids rule.Partners
			for digit := range all.All() {
				forbids[digit] = all &^ board.Only(digit)
			}
			var others []cell
			for _, other := range unit {
				partners, isPaired := joint[[2]int{other, target}]
				if !isPaired && other != target {
					others = append(others, cell(other))
				}
				for digit := 1; isPaired && digit <= b.Size(); digit++ {
					forbids[digit] &^= partners[digit]
				}
			}
			paired := len(unit) - 1 - len(others)
			if paired > 0 && paired <= mostPaired && others != nil && forbids != (rule.Partners{}) {
				watchers = append(watchers, watcher{&cornered{cell(target), others, shared.get(forbids), all}, others})
			}
		}
	}
	return watchers
}
