package check

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/engine"
)

// The search for a fault's place is bounded by its work and not by a clock, so that a
// puzzle gets the same report on any machine, however busy. The solvers look at their
// context after each fixed amount of work. One look is the unit, about a millisecond.
const (
	stageBudget    = 2000 // for one part of a report, such as the repair
	questionBudget = stageBudget / 4
)

var errSpent = errors.New("the budget is spent")

// budget is a context that ends once it has been looked at so many times.
type budget struct {
	context.Context
	left atomic.Int64
}

func withBudget(ctx context.Context, units int64) *budget {
	b := &budget{Context: ctx}
	b.left.Store(units)
	return b
}

func (b *budget) Err() error {
	if b.left.Add(-1) < 0 {
		return errSpent
	}
	return b.Context.Err()
}

// enumerate visits solutions, on one thread and in a fixed order.
func (b *budget) enumerate(p board.Problem, visit func(digits []uint8) bool) error {
	// Setting a search up is work too. This is fitted to its time, from 12×12 to 25×25.
	var open int64
	for _, digits := range p.Candidates {
		if !digits.IsSingle() {
			open++
		}
	}
	b.left.Add(-open * open * open / 1_000_000)
	return engine.Enumerate(b, p, visit)
}

// count counts solutions up to a limit, and shows any that it meets to visit, which may
// be nil. One stubborn question does not use up a whole stage.
func (b *budget) count(p board.Problem, limit uint64, visit func(digits []uint8)) (count uint64, err error) {
	if p.Board.IsClassic9() { // this is far quicker, and always quick
		return engine.Search(b.Context, p, limit, nil)
	}
	question := withBudget(b.Context, min(questionBudget, b.left.Load()))
	granted := question.left.Load()
	err = question.enumerate(p, func(digits []uint8) bool {
		if visit != nil {
			visit(digits)
		}
		count++
		return count < limit
	})
	b.left.Add(question.left.Load() - granted)
	return count, err
}
