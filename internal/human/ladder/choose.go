package ladder

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/technique"
)

// Every returns a technique's steps in the position: for each removal or placement
// that it can make, the easiest and smallest step that does.
func (s *Solver) Every(id technique.ID) ([]*position.Deduction, error) {
	t := technique.Of(id)
	if !t.AppliesTo(s.Board) {
		return nil, nil
	}
	find := t.Find
	if t.HasGeneralForm(s.Board) {
		find = t.General
	}
	s.RecallGivens()
	var steps []*position.Deduction
	smallest := map[position.Candidate]*position.Deduction{}
	s.Thorough = true
	find(s.Position, func(d *position.Deduction) bool {
		if d.Technique != id {
			return true
		}
		var kept *position.Deduction
		for _, c := range effectsOf(d) {
			if old := smallest[c]; old != nil && compareSteps(old, d) <= 0 {
				continue
			}
			if kept == nil {
				kept = new(position.Deduction).CopyFrom(d)
				steps = append(steps, kept)
			}
			smallest[c] = kept
		}
		return true
	})
	s.Thorough = false
	steps = slices.DeleteFunc(steps, func(d *position.Deduction) bool {
		return !slices.ContainsFunc(effectsOf(d), func(c position.Candidate) bool { return smallest[c] == d })
	})
	slices.SortStableFunc(steps, compareSteps)
	return steps, halt.Check(s.Context)
}

func effectsOf(d *position.Deduction) []position.Candidate {
	if d.Place != position.NoCandidate {
		return []position.Candidate{d.Place}
	}
	return d.Removes
}

func compareSteps(a, b *position.Deduction) int {
	return cmp.Or(cmp.Compare(a.Rating(), b.Rating()), a.Size()-b.Size(), len(b.Removes)-len(a.Removes))
}

// choose keeps the best of a technique's steps: a small one, and above all one
// that leaves a single. Finders yield small steps early, so it stops at the first such.
func (s *Solver) choose(find position.Finder) {
	const worthOfASingle = 12 // in candidates of the pattern
	least := math.MaxInt
	find(s.Position, func(d *position.Deduction) bool {
		cost := 4*d.Size() - len(d.Removes)
		leavesSingle := s.leavesSingle(d.Removes)
		if leavesSingle {
			cost -= 4 * worthOfASingle
		}
		if cost < least {
			least, s.first = cost, s.best.CopyFrom(d)
		}
		return !leavesSingle
	})
}

func (s *Solver) leavesSingle(removes []position.Candidate) bool {
	for _, c := range removes {
		digits := s.Candidates[c.Cell()]
		for _, other := range removes {
			if other.Cell() == c.Cell() {
				digits &^= board.Only(other.Digit())
			}
		}
		hasOnePartner := func(seat position.Seat) bool { return s.Places[seat.Unit][c.Digit()].Len() == 2 }
		if digits.IsSingle() || slices.ContainsFunc(s.Seats[c.Cell()], hasOnePartner) {
			return true
		}
	}
	return false
}
