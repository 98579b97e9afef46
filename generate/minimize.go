package generate

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/base/seeded"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/ladder"
)

// MinimizeOptions adjusts [Minimize].
type MinimizeOptions struct {
	_ struct{}

	// Seed decides the order in which the givens are tried.
	Seed uint64

	// Symmetry makes givens go together with their images, so that a puzzle with
	// that symmetry keeps it.
	Symmetry Symmetry
}

// Minimize removes givens from a puzzle, or from a solved grid, until no more
// can go without letting in a second solution. That need not be the fewest
// possible. The error is [explain.ErrNoSolution] or
// [explain.ErrMultipleSolutions], or that of [sudoku.Solve].
func Minimize(ctx context.Context, p sudoku.Puzzle, opts MinimizeOptions) (Result, error) {
	if err := opts.Symmetry.check(); err != nil {
		return Result{}, err
	}
	solution, err := ladder.Solve(ctx, p)
	if err != nil {
		return Result{}, err
	}
	if p.Givens.IsZero() {
		return Result{Puzzle: p, Solution: solution}, nil
	}
	rules, _ := p.ResolveRules() // Solve has checked them
	d := &draft{
		board:    board.Of(rules),
		allowed:  board.SetsOf(p.Candidates),
		solution: solution.Digits(),
		givens:   p.Givens.Digits(),
		clues:    p.Givens.Filled(),
	}
	d.enqueue(givenParts(opts.Symmetry.orbits(p.Size()), d.givens), seeded.Stream(opts.Seed, 0))
	if err := newProver(p.IsClassic9()).dig(ctx, []*draft{d}); err != nil {
		return Result{}, err
	}
	p.Givens = sudoku.MustGrid(d.givens)
	return Result{Puzzle: p, Solution: solution}, nil
}

// givenParts cuts orbits down to their cells that are given, and drops those with none.
func givenParts(orbits []orbit, givens []uint8) []orbit {
	for i := range orbits {
		given := slices.DeleteFunc(orbits[i].cells(), func(cell uint16) bool { return givens[cell] == 0 })
		orbits[i].len = uint16(len(given))
	}
	return slices.DeleteFunc(orbits, func(o orbit) bool { return o.len == 0 })
}
