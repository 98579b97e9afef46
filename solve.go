package sudoku

import (
	"context"
	"iter"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/engine"
)

// Solve finds the solution of a puzzle and proves that it is the only one, or
// reports that there is none or that there are several. None of these is an
// error. The error is that of [Puzzle.ResolveRules] or of the context, and the
// status is then Unknown.
func Solve(ctx context.Context, p Puzzle) (Result, error) {
	count, solution, err := search(ctx, &p, 2)
	if err != nil {
		return Result{}, err
	}
	return verdict(count, solution), nil
}

func verdict(count uint64, solution Grid) Result {
	switch count {
	case 0:
		return Result{Status: NoSolution}
	case 1:
		return Result{Status: Unique, Solution: solution}
	}
	return Result{Status: Multiple}
}

// SolveAny finds some solution, with the status Solvable, or reports NoSolution.
// In one version of this package, a puzzle always gets the same solution.
func SolveAny(ctx context.Context, p Puzzle) (Result, error) {
	if p.IsClassic9() {
		solution := Grid{size: 9}
		switch found, err := engine.FirstLine(ctx, &p.Givens.small, &solution.small); {
		case err != nil:
			return Result{}, err
		case !found:
			return Result{Status: NoSolution}, nil
		}
		return Result{Status: Solvable, Solution: solution}, nil
	}
	for solution, err := range Solutions(ctx, p) {
		if err != nil {
			return Result{}, err
		}
		return Result{Status: Solvable, Solution: solution}, nil
	}
	return Result{Status: NoSolution}, nil
}

// Count returns the number of solutions, or limit if there are that many or
// more. A limit of 0 stands for the largest uint64. A long count uses all cores.
func Count(ctx context.Context, p Puzzle, limit uint64) (uint64, error) {
	count, _, err := search(ctx, &p, limit)
	return count, err
}

// search counts solutions up to limit. The grid is the solution if there is one.
func search(ctx context.Context, p *Puzzle, limit uint64) (uint64, Grid, error) {
	if p.IsClassic9() {
		solution := Grid{size: 9}
		count, err := engine.SearchLine(ctx, &p.Givens.small, limit, &solution.small)
		return count, solution, err
	}
	problem, err := board.ProblemOf(*p) // a pointer would move every puzzle to the heap
	if err != nil {
		return 0, Grid{}, err
	}
	digits := make([]uint8, len(problem.Candidates))
	count, err := engine.Search(ctx, problem, limit, digits)
	if err != nil {
		return 0, Grid{}, err
	}
	solution, err := NewGrid(digits)
	return count, solution, err
}

// TrueCandidates returns the digits that each cell holds in at least one solution, which
// is what a setter needs to see. If there is no solution, every cell has none.
func TrueCandidates(ctx context.Context, p Puzzle) (Candidates, error) {
	problem, err := board.ProblemOf(p)
	if err != nil {
		return Candidates{}, err
	}
	sets, err := engine.TrueCandidates(ctx, problem)
	if err != nil {
		return Candidates{}, err
	}
	return Candidates(board.Pack(sets)), nil
}

// Solutions yields every solution once. The order may change between versions
// of this package, but not between runs or machines. An error ends the sequence.
func Solutions(ctx context.Context, p Puzzle) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		problem, err := board.ProblemOf(p)
		if err == nil {
			err = engine.Enumerate(ctx, problem, func(digits []uint8) bool { return yield(NewGrid(digits)) })
		}
		if err != nil {
			yield(Grid{}, err)
		}
	}
}
