package engine

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/lanes"
	"github.com/sudoku/sudoku/internal/solve/propagate"
)

// A count that ends below these, in a millisecond or two, is not worth dividing.
const (
	shortLanesCount   = 30_000
	shortGeneralCount = 1_000
)

// partsPerHelper, for each thread but the first, is enough that parts of very different sizes even out.
const partsPerHelper = 64

// countMany counts the solutions of a problem that has many, on all cores.
func countMany(ctx context.Context, p board.Problem, limit uint64) (uint64, error) {
	limit = cmp.Or(limit, math.MaxUint64)
	short := uint64(shortGeneralCount)
	if p.Board.IsClassic9() {
		short = shortLanesCount
	}
	count, err := countParts(ctx, []part{{Problem: p, weight: 1}}, min(limit, short))
	if err != nil || count < short || count == limit {
		return count, err
	}
	parts, err := divide(ctx, p, (runtime.GOMAXPROCS(0)-1)*partsPerHelper)
	if err != nil {
		return 0, err
	}
	return countParts(ctx, parts, limit)
}

// countParts adds up the weighted counts of parts, to a limit.
func countParts(ctx context.Context, parts []part, limit uint64) (uint64, error) {
	stop, reached := context.WithCancel(ctx)
	defer reached()
	var total, next atomic.Uint64
	var failed atomic.Bool
	work := func() {
		for i := next.Add(1) - 1; i < uint64(len(parts)); i = next.Add(1) - 1 {
			err := countPart(stop, parts[i].Problem, func(solutions uint64) bool {
				if addUpTo(&total, propagate.TimesOrMax(solutions, parts[i].weight), limit) {
					reached()
					return false
				}
				return true
			})
			if err != nil {
				failed.Store(true)
				return
			}
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(parts)) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	if failed.Load() && total.Load() < limit {
		return 0, halt.Check(ctx)
	}
	return total.Load(), nil
}

// countPart passes p's count to found in pieces, until that returns false.
func countPart(ctx context.Context, p board.Problem, found func(solutions uint64) bool) error {
	if !p.Board.IsClassic9() {
		return Enumerate(ctx, p, func([]uint8) bool { return found(1) })
	}
	// Where the lanes get lost among dead ends, the clause learner says which of the
	// nodes that they leave are worth going on with.
	err := halt.Check(ctx)
	for pending := []lanes.Node{lanes.NodeOf(p)}; len(pending) > 0 && err == nil; {
		start := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		kernel.Walk(start, func(solutions uint64) bool {
			if !found(solutions) {
				pending = nil
				return false
			}
			err = halt.Check(ctx)
			return err == nil
		}, func(n *lanes.Node) {
			var count uint64
			if err == nil {
				count, err = searchGeneral(ctx, n.Problem(), 1, nil)
			}
			if count > 0 {
				pending = append(pending, *n)
			}
		})
	}
	return err
}

// addUpTo adds n to a total that stops at limit, and reports whether it is there.
func addUpTo(total *atomic.Uint64, n, limit uint64) bool {
	for {
		old := total.Load()
		if sum := old + min(n, limit-old); total.CompareAndSwap(old, sum) {
			return sum == limit
		}
	}
}
