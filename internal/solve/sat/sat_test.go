package sat

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"
)

// constraint holds in an assignment, a bit for each variable, if at least one of
// its literals does, or for a group exactly one.
type constraint struct {
	literals []Literal
	isGroup  bool
}

func (c constraint) holds(assignment uint) bool {
	count := 0
	for _, l := range c.literals {
		if assignment>>l.variable()&1 != uint(l&1) {
			count++
		}
	}
	return count == 1 || count > 1 && !c.isGroup
}

func TestModelsAreThoseOfABruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	var s Solver
	withNone, withMany := 0, 0
	for range 400 {
		variables := 4 + rng.IntN(8)
		s.Reset()
		for range variables {
			s.NewVariable()
		}
		formula := make([]constraint, rng.IntN(3*variables))
		for i := range formula {
			c := &formula[i]
			for _, variable := range rng.Perm(variables)[:4-bits.TrailingZeros(uint(rng.IntN(64)|64))/2] {
				c.literals = append(c.literals, Literal(2*variable+rng.IntN(2)))
			}
			if c.isGroup = rng.IntN(6) == 0; c.isGroup {
				s.ExactlyOne(c.literals...)
			} else {
				s.AtLeastOne(c.literals...)
			}
		}
		want := map[uint]bool{}
	assignments:
		for assignment := range uint(1) << variables {
			for _, c := range formula {
				if !c.holds(assignment) {
					continue assignments
				}
			}
			want[assignment] = true
		}
		if len(want) == 0 {
			withNone++
		} else if len(want) > blockedModels {
			withMany++
		}
		for findsModel(t, &s) {
			var model uint
			for variable := range variables {
				if s.Holds(Literal(2 * variable)) {
					model |= 1 << variable
				}
			}
			if !want[model] {
				t.Fatalf("%v: model %b is wrong or repeated", formula, model)
			}
			delete(want, model)
		}
		if len(want) > 0 {
			t.Fatalf("%v: %d models were missed", formula, len(want))
		}
	}
	if withNone < 20 || withMany < 20 {
		t.Errorf("%d formulas had no model and %d had many", withNone, withMany)
	}
}

// queens asks for n queens on an n×n board, none attacking another.
func queens(n int) *Solver {
	s := new(Solver)
	s.Reset()
	rows, cols := make([][]Literal, n), make([][]Literal, n)
	for square := range n * n {
		l, row, col := s.NewVariable(), square/n, square%n
		rows[row], cols[col] = append(rows[row], l), append(cols[col], l)
		for other := range square {
			if down, across := row-other/n, col-other%n; down == across || down == -across {
				s.AtLeastOne(l.Not(), Literal(2*other).Not())
			}
		}
	}
	for _, line := range append(rows, cols...) {
		s.ExactlyOne(line...)
	}
	return s
}

// This is long enough to restart and to forget clauses between models.
func TestTenQueensHave724Solutions(t *testing.T) {
	s, count := queens(10), 0
	for findsModel(t, s) {
		count++
	}
	if count != 724 || s.clauses.reductions == 0 {
		t.Errorf("%d solutions, with %d reductions", count, s.clauses.reductions)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if found, err := queens(8).Next(ctx, math.MaxInt); found || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", found, err)
	}
}

func findsModel(t *testing.T, s *Solver) bool {
	found, _ := s.Next(t.Context(), math.MaxInt)
	return found
}
