// Package clues lays the clues of variants over a solved grid, so that they are true
// of it and look as if a person had placed them. It knows nothing of difficulty.
package clues

import (
	"math/rand/v2"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

// Group is clues that are kept or dropped together, such as a mark and its mirror image.
type Group []rule.Spec

// Sheet is a solved grid on which clues are being laid. Each method that lays a kind
// keeps clear of the kinds before it.
type Sheet struct {
	Board    *board.Board
	Solution []uint8
	Random   *rand.Rand

	// Image returns where the symmetry takes a cell.
	Image func(cell int) int

	// Kinds is how many kinds share the grid. Each gets that much less of it.
	Kinds int

	// IsComplete asks for every mark or sum of a kind, where puzzles usually have that.
	IsComplete bool

	covered [board.MaxSize * board.MaxSize]bool // by a line or a shape
	grazed  [board.MaxSize * board.MaxSize]bool // by a line that passes a corner
	marked  map[side]bool
	outside []place
}

// share returns one kind's part of what a single kind would have.
func (s *Sheet) share(alone int) int { return (alone + s.Kinds - 1) / s.Kinds }

func (s *Sheet) digit(cell int) int { return int(s.Solution[cell]) }

func (s *Sheet) sum(cells []int) (sum int) {
	for _, cell := range cells {
		sum += s.digit(cell)
	}
	return sum
}

func (s *Sheet) clue(kind *rule.Kind, cells []int, values ...int) rule.Spec {
	return rule.SpecOf(s.Board, board.Constraint{Kind: kind.Name, Cells: cells, Values: values})
}

func (s *Sheet) cover(cells []int) {
	for _, cell := range cells {
		s.covered[cell] = true
	}
}

func shuffled[T any](items []T, random *rand.Rand) []T {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}
