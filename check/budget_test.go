package check

import (
	"slices"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
)

func problemOf(givens sudoku.Grid) board.Problem {
	return must(board.ProblemOf(sudoku.Puzzle{Givens: givens}))
}

func TestSparseGridGetsItsWholeList(t *testing.T) {
	for _, size := range []int{12, 16} {
		givens := sudoku.MustGrid(make([]uint8, size*size)).With(0, 0, 1)
		c := takeCensus(withBudget(t.Context(), stageBudget), problemOf(givens), 10)
		cells, isAll := c.varyingCells(withBudget(t.Context(), stageBudget))
		if len(cells) != size*size-1 || !isAll {
			t.Errorf("%d×%[1]d: %d cells differ; that is all: %v", size, len(cells), isAll)
		}
	}
}

func TestBudgetEndsAtTheSamePlaceEveryTime(t *testing.T) {
	var lists [][]int
	for range 2 {
		c := takeCensus(withBudget(t.Context(), stageBudget), problemOf(sudoku.MustGrid(make([]uint8, 144))), 2)
		cells, isAll := c.varyingCells(withBudget(t.Context(), 6))
		if lists = append(lists, cells); isAll || len(cells) == 0 {
			t.Errorf("%d cells differ; that is all: %v", len(cells), isAll)
		}
	}
	if !slices.Equal(lists[0], lists[1]) {
		t.Errorf("got %v", lists)
	}
}
