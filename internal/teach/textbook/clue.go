package textbook

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	kinds "github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/solve/propagate"
)

// The published methods know only which cells may not repeat a digit. Here they also
// obey cages, thermometers and the like, by looking at one at a time.

// clue is a constraint that asks more than that, and what it rules out.
type clue struct {
	*board.Constraint
	pruner *propagate.Clue
}

func cluesOf(b *board.Board) (clues []clue) {
	for _, c := range b.Constraints() {
		if kinds.KindOf(c).Meaning != nil {
			clues = append(clues, clue{&c, propagate.NewClue(b, c)})
		}
	}
	return clues
}

// byClue finds candidates of a cell that a clue rules out, or a clue that cannot be met.
func byClue(p *Position) (Step, bool) {
	var left []board.Digits
	for _, c := range p.clues {
		left = append(left[:0], p.Candidates...)
		if !c.pruner.Prune(left) {
			return Step{Kind: BrokenClue, Clue: c.Constraint, Pattern: c.Cells}, true
		}
		for cell, candidates := range p.Candidates {
			if lost := candidates &^ left[cell]; lost != 0 {
				return Step{Kind: ByClue, Clue: c.Constraint, Pattern: c.Cells, Digits: lost, Losers: []int{cell}}, true
			}
		}
	}
	return Step{}, false
}

// brokenClue finds a clue that the digits so far cannot meet. It is for backtrack, which
// does not keep the candidates up to date.
func brokenClue(p *Position) (Step, bool) {
	for _, c := range p.clues {
		left := slices.Clone(p.Candidates)
		for cell := range left {
			if !p.isOpen(cell) {
				left[cell] = p.held(cell)
			}
		}
		if !c.pruner.Prune(left) {
			return Step{Kind: BrokenClue, Clue: c.Constraint, Pattern: c.Cells}, true
		}
	}
	return Step{}, false
}
