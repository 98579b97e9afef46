package explain

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/human/position"
)

// Only a puzzle with exactly one solution can be rated or explained.
var (
	ErrNoSolution        = ladder.ErrNoSolution
	ErrMultipleSolutions = ladder.ErrMultipleSolutions
)

// ErrOutOfTechniques means that a puzzle with clues has one solution, but that no
// technique leads on to it. No step is ever a guess.
var ErrOutOfTechniques = ladder.ErrOutOfTechniques

// Options adjusts [Rate] and [Explain]. The zero Options goes to the end.
type Options struct {
	_ struct{}

	// MaxRating, unless it is 0, stops the work as soon as the rating is known to be
	// higher. The Rating then has Exceeded set.
	MaxRating float64

	// Symbols, if set, are how steps word each digit from 1. The default is 1-9
	// and then A-P.
	Symbols []string

	// Path chooses the steps. On the [PlayerPath] the Rating is of that path's steps,
	// and is no rating of Sudoku Explainer's.
	Path Path
}

// Rating says how hard a puzzle is. Its numbers are whole tenths, so they
// compare as expected with literals such as 4.2. A grid that is already full
// rates 0.
type Rating struct {
	_ struct{}

	ER float64 `json:"er"` // the hardest step
	EP float64 `json:"ep"` // the hardest step up to the first that places a digit
	ED float64 `json:"ed"` // the first step

	Level   Level     `json:"level"`            // the band of ER
	Hardest Technique `json:"hardest,omitzero"` // of the first step that rates ER

	// Exceeded means that the work stopped because ER is above Options.MaxRating. The
	// level and any number above it are then lower bounds, Hardest is zero, and
	// the counts are of the steps before the stop.
	Exceeded bool `json:"exceeded"`

	// Extended means that the puzzle is not a classic 9×9 one, or the path not the
	// Explainer's, so that the numbers are on this package's extension of the scale.
	Extended bool `json:"extended"`

	Counts Counts `json:"techniques"`
}

// Rate solves a puzzle by always taking the easiest step, and reports how hard
// the steps were. The error is [ErrNoSolution], [ErrMultipleSolutions],
// [ErrOutOfTechniques], or that of [sudoku.Puzzle.ResolveRules] or of the context,
// or is about the options.
func Rate(ctx context.Context, p sudoku.Puzzle, opts Options) (Rating, error) {
	s, err := ladder.NewSolver(ctx, p)
	if err != nil {
		return Rating{}, err
	}
	defer s.Release()
	return solve(s, opts, nil)
}

// Explanation is a puzzle's way to its solution.
type Explanation struct {
	_ struct{}

	Rating   Rating      `json:"rating"`
	Steps    []Step      `json:"steps"` // they fill the grid, unless Rating.Exceeded
	Solution sudoku.Grid `json:"solution"`
}

// Explain is [Rate], and also returns the steps. None of them is a guess.
func Explain(ctx context.Context, p sudoku.Puzzle, opts Options) (Explanation, error) {
	s, err := ladder.NewSolver(ctx, p)
	if err != nil {
		return Explanation{}, err
	}
	defer s.Release()
	if err := s.Prove(); err != nil {
		return Explanation{}, err
	}
	s.Detailed = true
	steps, describe := []Step{}, newDescriber(s, opts.Symbols, opts.Path == PlayerPath)
	rating, err := solve(s, opts, func(d *position.Deduction) { steps = append(steps, describe.step(d)) })
	if err != nil {
		return Explanation{}, err
	}
	return Explanation{Rating: rating, Steps: steps, Solution: s.Solution}, nil
}

// solve takes every step, after showing it to visit unless that is nil.
func solve(s *ladder.Solver, opts Options, visit func(*position.Deduction)) (Rating, error) {
	limit := cmp.Or(opts.MaxRating, math.Inf(1))
	if !(limit > 0) {
		return Rating{}, fmt.Errorf("the highest rating must be above 0, not %v", limit)
	}
	l, err := opts.Path.ladder()
	if err != nil {
		return Rating{}, err
	}
	r, hasPlaced := Rating{Level: Easy, Extended: !s.Puzzle.IsClassic9() || opts.Path == PlayerPath}, false
	err = s.Walk(ladder.Walk{Ladder: l, Limit: limit}, func(d *position.Deduction) bool {
		if rating := d.Rating(); rating > r.ER {
			r.ER, r.ED, r.Level, r.Hardest = rating, cmp.Or(r.ED, rating), levelOf(rating), Technique(d.Technique)
			if !hasPlaced {
				r.EP = rating
			}
		}
		if r.ER > limit {
			r.Hardest, r.Exceeded = 0, true
			return false
		}
		if visit != nil {
			visit(d)
		}
		r.Counts.steps[d.Technique]++
		hasPlaced = hasPlaced || d.Place != position.NoCandidate
		return true
	})
	if err != nil {
		return Rating{}, err
	}
	return r, nil
}
