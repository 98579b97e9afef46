package check

import (
	"context"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/engine"
)

// checkMinimal names the givens and the clues that a proper puzzle can do without.
func (s *subject) checkMinimal(ctx context.Context, r *Report) error {
	var givens []int
	keep := func(cell int) bool { givens = append(givens, cell); return true }
	err := engine.SpareGivens(ctx, s.problem.Board, s.puzzle.Givens.Digits(), board.SetsOf(s.puzzle.Candidates), keep)
	if err != nil {
		return err
	}
	clues, err := s.spareClues(ctx, r.Solution.Digits())
	if err != nil || len(givens)+len(clues) == 0 {
		return err
	}
	r.Verdict, r.Cells, r.Clues = NotMinimal, s.cells(givens), published(s.problem.Board, clues)
	names := strings.TrimSpace(list(r.Cells, mostListed) + " " + list(r.Clues, mostCluesListed))
	switch {
	case len(givens) == 1 && len(clues) == 0:
		r.Fault = "the given at " + names + " is not needed"
	case len(givens) == 0 && len(clues) == 1:
		r.Fault = "the clue " + names + " is not needed"
	case len(clues) == 0:
		r.Fault = "any one of these givens can go: " + names
	case len(givens) == 0:
		r.Fault = "any one of these clues can go: " + names
	default:
		r.Fault = "any one of these givens and clues can go: " + names
	}
	return nil
}

// spareClues returns each clue without which the puzzle keeps its one solution.
func (s *subject) spareClues(ctx context.Context, solution []uint8) (spare []board.Constraint, err error) {
	found := make([]uint8, len(solution))
	for _, c := range s.problem.Board.Clues() {
		without, err := replacing(s.problem, c)
		if err != nil { // another clue rests on it
			continue
		}
		count, err := engine.Search(ctx, without, 2, found)
		if err != nil {
			return nil, err
		}
		if count == 1 && slices.Equal(found, solution) {
			spare = append(spare, c)
		}
	}
	return spare, nil
}
