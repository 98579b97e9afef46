package explain

import (
	"slices"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/ladder"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

// These techniques need a whole puzzle, where the others need only a sketch.

func solverFor(t *testing.T, p sudoku.Puzzle) *ladder.Solver {
	t.Helper()
	s, err := ladder.NewSolver(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	s.Detailed = true
	return s
}

// climb takes steps until the next one is of a technique, and returns that one.
func climb(t *testing.T, s *ladder.Solver, technique Technique) Step {
	t.Helper()
	for s.Unsolved > 0 {
		d, err := s.Next(ladder.Explainer, 20)
		if err != nil {
			t.Fatal(err)
		}
		if Technique(d.Technique) == technique {
			return describer{Position: s.Position}.step(d)
		}
		s.Apply(d)
	}
	t.Fatalf("solved without %v", technique)
	return Step{}
}

func TestBUGFiresAndMissesNarrowly(t *testing.T) {
	for variant, givens := range map[int]string{
		1: "....8.39.9..5....7.172............5...63571...9............156.4....3..2.21.6....",
		2: "..8.1...79........3.1..9..21.32...8.5.2...3.9.6...42.57..8..9.3........42...6.7..",
		3: ".1.....9..2.37....4.7.25..8...8.7....7..4........1...97.8........928.4..3.....6..",
		4: "5....4.........7.8.6....3..4....1.2.39...8..1.17..356...9.7......31...8.........4",
	} {
		p := puzzleOf(t, givens)
		checkExplanation(t, p, solutionOf(t, p), Options{})
		s := solverFor(t, p)
		step := climb(t, s, BUG)
		if step.Type != variant {
			t.Errorf("got type %d, want %d: %v", step.Type, variant, step)
		}
		// One more candidate, far from the extras, is one more way out of the grave.
		sets := board.SetsOf(step.Candidates)
		far := slices.IndexFunc(indexes(sets), func(cell int) bool {
			isNear := func(c Candidate) bool { return s.Board.Sees(cell, c.Cell.Row*9+c.Cell.Col) }
			return sets[cell].Len() == 2 && !slices.ContainsFunc(step.Extras, isNear)
		})
		extra := (^sets[far]).Lowest()
		s.Candidates[far] |= board.Only(extra)
		for _, seat := range s.Seats[far] {
			s.Places[seat.Unit][extra] |= seat.Slot
		}
		if miss := firstStep(s, BUG); miss.Technique != 0 {
			t.Errorf("the near miss of type %d gives: %v", variant, miss)
		}
	}
}

func indexes[T any](values []T) (all []int) {
	for i := range values {
		all = append(all, i)
	}
	return all
}

// The near miss lacks one given, and so has a solution with the removed candidate.
func TestNestedChainsFireAndMissNarrowly(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	p := puzzleOf(t, corpus.Inkala2012)
	for level, technique := range map[int]Technique{1: DynamicChainsPlus, 2: NestedChains} {
		s := solverFor(t, p)
		step := firstStep(s, technique)
		flaw := flawIn(s.Board, step, s.Candidates)
		if step.Technique != technique || flaw != "" || len(step.Removes) != 1 {
			t.Fatalf("level %d: %v, %s: %v", level, step.Technique, flaw, step)
		}
		victim := step.Removes[0]
		loose := slices.IndexFunc(indexes(s.Digits), func(cell int) bool {
			givens := p.Givens.With(cell/9, cell%9, 0).With(victim.Cell.Row, victim.Cell.Col, victim.Digit)
			count, _ := sudoku.Count(t.Context(), sudoku.Puzzle{Givens: givens}, 1)
			return count == 1
		})
		s = solverFor(t, sudoku.Puzzle{Givens: p.Givens.With(loose/9, loose%9, 0)})
		s.Detailed = false
		search := technique.descriptor().Find
		s.Thorough = true
		search(s.Position, func(d *position.Deduction) bool {
			if slices.Contains(words.Map(d.Removes, describer{Position: s.Position}.candidate), victim) {
				t.Errorf("level %d removes %v, which is in a solution", level, victim)
			}
			return true
		})
	}
}

func TestInkala2012(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	p := puzzleOf(t, corpus.Inkala2012)
	if r := checkExplanation(t, p, solutionOf(t, p), Options{}).Rating; r.ER != 10.7 || r.EP != 10.7 || r.ED != 9.7 {
		t.Errorf("got %v %v %v, and Sudoku Explainer gives 10.7 10.7 9.7", r.ER, r.EP, r.ED)
	}
}
