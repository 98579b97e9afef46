package generate

import (
	"context"
	"errors"
	"slices"

	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/generate/internal/clues"
)

// chainsSpan is how far above the order's lowest rating a draft with chains may go. Each
// point makes it several times slower to rate.
const chainsSpan = 1.5

// test reports whether the draft, which has just lost something, can do without it.
type test func(context.Context) (bool, error)

// trim takes away what the draft does not need. If the order is for chains, it goes on
// to take away more, until the draft needs those.
func (s *setter) trim(ctx context.Context) error {
	err := s.trimWhile(ctx, s.stepsFinish)
	if err != nil || s.rating >= s.lowest || s.highest < chainsFrom {
		return err
	}
	return s.trimWhile(ctx, s.chainsFinish)
}

// trimWhile tries the givens first, so that the clues are left with the work.
func (s *setter) trimWhile(ctx context.Context, passes test) error {
	s.draft.enqueue(s.orbits, s.random)
	if err := s.draft.dig(func(*orbit) (bool, error) { return passes(ctx) }); err != nil {
		return err
	}
	if err := s.mergeCages(ctx, passes); err != nil {
		return err
	}
	return s.dropClues(ctx, passes)
}

func (s *setter) stepsFinish(ctx context.Context) (bool, error) {
	rating, open, err := s.reach(ctx)
	if err != nil || open != nil {
		return false, err
	}
	if s.MaxMinutes != 0 {
		measured, err := s.measure(ctx, s.draft)
		if err != nil || measured.minutes > s.MaxMinutes {
			return false, err
		}
	}
	s.rating = rating
	return true, nil
}

// chainsFinish is false once the draft is hard enough, as going on would be slow.
func (s *setter) chainsFinish(ctx context.Context) (bool, error) {
	if s.rating >= s.lowest {
		return false, nil
	}
	limit := min(s.highest, max(s.lowest, chainsFrom)+chainsSpan)
	rating, err := rate(ctx, s.draft.puzzle(), explain.Options{MaxRating: limit})
	if errors.Is(err, explain.ErrMultipleSolutions) {
		return false, nil
	}
	if err != nil || rating.Exceeded {
		return false, err
	}
	s.rating = rating.ER
	return true, nil
}

// mergeCages makes a killer harder, or leaves more to the clues that it is mixed with.
func (s *setter) mergeCages(ctx context.Context, passes test) error {
	if !s.has(Killer) {
		return nil
	}
	for _, border := range s.cages.Borders() {
		if len(s.Variants) == 1 && s.rating >= s.lowest {
			break
		}
		if merged, ok := s.cages.Merge(border); ok {
			if err := s.tryClues(ctx, passes, merged, s.groups); err != nil {
				return err
			}
		}
	}
	return nil
}

// dropClues leaves each variant at least one group.
func (s *setter) dropClues(ctx context.Context, passes test) error {
	if s.sheet.IsComplete {
		return nil
	}
	s.random.Shuffle(len(s.groups), func(i, j int) { s.groups[i], s.groups[j] = s.groups[j], s.groups[i] })
	for i, dropped := range slices.Backward(s.groups) {
		rest := slices.Delete(slices.Clone(s.groups), i, i+1)
		if slices.ContainsFunc(rest, func(g group) bool { return g.variant == dropped.variant }) {
			if err := s.tryClues(ctx, passes, s.cages, rest); err != nil {
				return err
			}
		}
	}
	return nil
}

// tryClues changes the draft's clues, and changes them back unless it passes.
func (s *setter) tryClues(ctx context.Context, passes test, cages clues.Cages, groups []group) error {
	oldCages, oldGroups, oldBoard := s.cages, s.groups, s.draft.board
	s.cages, s.groups = cages, groups
	if err := s.compile(); err != nil {
		return err
	}
	ok, err := passes(ctx)
	if !ok {
		s.cages, s.groups, s.draft.board = oldCages, oldGroups, oldBoard
	}
	return err
}
