package explain

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/human/technique"
	"github.com/sudoku/sudoku/internal/human/words"
)

// StepsOptions is a player's position, and which steps to list.
type StepsOptions struct {
	_ struct{}

	// Entries, Marks and Symbols are as in [HintOptions].
	Entries sudoku.Grid
	Marks   sudoku.Candidates
	Symbols []string

	// Techniques, unless empty, are the only ones to use.
	Techniques []Technique
}

// Steps returns all that a position allows, easiest first: for each technique, and
// each removal or placement that it can make, the smallest step that does. The
// techniques from 7.5 up can remove nearly anything, so unless they are asked for,
// they are listed only where nothing easier is left. The errors are those of
// [Rate], or a [*MistakeError].
func Steps(ctx context.Context, p sudoku.Puzzle, opts StepsOptions) ([]Step, error) {
	s, err := ladder.NewSolver(ctx, p)
	if err != nil {
		return nil, err
	}
	defer s.Release()
	if err := resume(s, opts.Entries, opts.Marks); err != nil {
		return nil, err
	}
	return listSteps(s, opts)
}

func listSteps(s *ladder.Solver, opts StepsOptions) ([]Step, error) {
	steps, describe, isAll := []Step{}, newDescriber(s, opts.Symbols, true), len(opts.Techniques) == 0
	isWanted := func(t Technique) bool {
		if isAll {
			return !t.descriptor().YieldsToClues() || !technique.HasClues(s.Board)
		}
		return slices.Contains(opts.Techniques, t)
	}
	for _, t := range easiestFirst() {
		hasEnough := isAll && len(steps) > 0 && t.MinRating() >= Nishio.MinRating()
		if s.Unsolved == 0 || hasEnough || !isWanted(t) {
			continue
		}
		found, err := s.Every(technique.ID(t))
		if err != nil {
			return nil, err
		}
		steps = append(steps, words.Map(found, describe.step)...)
	}
	if isAll && len(steps) == 0 && s.Unsolved > 0 { // only deeper nesting is left
		d, err := s.Next(ladder.Explainer.On(s.Board), math.Inf(1))
		if err != nil {
			return nil, err
		}
		steps = append(steps, describe.step(d))
	}
	slices.SortStableFunc(steps, func(a, b Step) int { return cmp.Compare(a.Rating, b.Rating) })
	return steps, nil
}
