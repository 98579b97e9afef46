package ladder

import (
	"slices"

	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/technique"
	"github.com/sudoku/sudoku/internal/rule"
)

// Walk is a way through a puzzle.
type Walk struct {
	Ladder *Ladder

	// Limit is the highest rating that is sought. A step above it may be only a bound, as
	// [Solver.Next] says, and must be the last.
	Limit float64

	// UntilPlaced means that no step is wanted after the first placement.
	UntilPlaced bool
}

// Walk shows each step to visit and then takes it, until the grid is full or visit
// returns false. On a general ladder it leaves out the steps that no placement needs.
func (s *Solver) Walk(w Walk, visit func(*position.Deduction) bool) error {
	w.Ladder = w.Ladder.On(s.Board)
	if !w.Ladder.IsGeneral {
		return s.takeEveryStep(w, visit)
	}
	steps, err := s.lookAhead(w)
	if err != nil {
		return err
	}
	for _, d := range needed(steps) {
		if !visit(d) {
			break
		}
		s.Apply(d)
	}
	return nil
}

func (s *Solver) takeEveryStep(w Walk, visit func(*position.Deduction) bool) error {
	for s.Unsolved > 0 {
		d, err := s.Next(w.Ladder, w.Limit)
		if err != nil || !visit(d) {
			return err
		}
		s.Apply(d)
	}
	// If there is no solution, steps can fill a grid that breaks a clue.
	if s.hasClues && s.Solution.IsZero() && !rule.Obeys(s.Board, s.Digits) {
		return ErrNoSolution
	}
	return nil
}

// lookAhead returns every step of a walk, and leaves the position as it was.
func (s *Solver) lookAhead(w Walk) (steps []takenStep, err error) {
	s.RecallGivens()
	if s.start == nil {
		s.start = position.New(s.Geometry)
	}
	s.start.CopyFrom(s.Position)
	defer s.CopyFrom(s.start)
	err = s.takeEveryStep(w, func(d *position.Deduction) bool {
		step := takenStep{Deduction: new(position.Deduction).CopyFrom(d)}
		if d.Technique != 0 {
			step.premises = technique.Premises(s.Position, d)
		}
		steps = append(steps, step)
		return d.Technique != 0 && !(w.UntilPlaced && d.Place != position.NoCandidate)
	})
	return steps, err
}

type takenStep struct {
	*position.Deduction
	premises []position.Candidate
}

// needed leaves out the removals that no placement rests on, however remotely.
func needed(steps []takenStep) (kept []*position.Deduction) {
	wanted := map[position.Candidate]bool{}
	isWanted := func(c position.Candidate) bool { return wanted[c] }
	for _, step := range slices.Backward(steps) {
		if len(step.Removes) > 0 && !slices.ContainsFunc(step.Removes, isWanted) {
			continue
		}
		kept = append(kept, step.Deduction)
		for _, c := range step.premises {
			wanted[c] = true
		}
	}
	slices.Reverse(kept)
	return kept
}
