// Package general solves puzzles of every size and rule, and the 9×9 puzzles that
// the lanes hand over. It makes the deductions that need no search, then puts
// what is left to a solver that learns from its conflicts, so that it never
// refutes the same dead end twice.
package general

import (
	"context"
	"math"
	"slices"
	"sync"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/board"
)

var searches = sync.Pool{New: func() any { return new(Search) }}

// Search finds solutions one by one, always in the same order.
type Search struct{ formula }

// NewSearch starts a search. Close it afterwards.
func NewSearch(p board.Problem) *Search {
	s := searches.Get().(*Search)
	s.solver.Reset()
	p.Candidates = slices.Clone(p.Candidates)
	if Reduce(p) {
		s.encode(p)
	} else {
		s.solver.AtLeastOne()
	}
	return s
}

// Next sets up to about so many literals, and returns any solution that it stops at, which
// is valid until the next call. The only errors are those of the context.
func (s *Search) Next(ctx context.Context, literals int) (digits []uint8, isDone bool, err error) {
	found, err := s.solver.Next(ctx, literals)
	if !found {
		return nil, s.solver.IsExhausted(), err
	}
	return s.decode(), false, nil
}

// Close frees the search's memory for another.
func (s *Search) Close() { searches.Put(s) }

// Enumerate visits each solution until visit returns false. The conflicts that it met
// measure its effort without a clock.
func Enumerate(ctx context.Context, p board.Problem, visit func(digits []uint8) bool) (conflicts int, err error) {
	if err := halt.Check(ctx); err != nil {
		return 0, err
	}
	s := NewSearch(p)
	defer s.Close()
	for {
		digits, _, err := s.Next(ctx, math.MaxInt)
		if digits == nil || !visit(digits) {
			return s.solver.Conflicts(), err
		}
	}
}
