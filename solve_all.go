package sudoku

import (
	"context"
	"iter"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/solve/engine"
)

// readAhead is how many puzzles SolveAll gathers: enough to keep the lanes full.
const readAhead = 512

// SolveAll yields what [Solve] returns for each puzzle, in order. It solves classic
// 9×9 puzzles many at a time, so it may take some hundreds from the sequence before
// it yields anything. It uses one core: for more, give each goroutine a share.
//
// A puzzle's own error does not end the results. The context's error does.
func SolveAll(ctx context.Context, puzzles iter.Seq[Puzzle]) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		var block engine.Block
		solveOne := func(p Puzzle) bool {
			result, err := Solve(ctx, p)
			return yield(result, err) && (err == nil || halt.Check(ctx) == nil)
		}
		flush := func() bool {
			if block.Len() == 0 {
				return true
			}
			defer block.Reset()
			if err := halt.Check(ctx); err != nil {
				yield(Result{}, err)
				return false
			}
			block.Try(2)
			for i := range block.Len() {
				if !block.Settled(i) {
					if !solveOne(Puzzle{Givens: Grid{size: 9, small: *block.Puzzle(i)}}) {
						return false
					}
				} else if !yield(verdict(block.Count(i), Grid{size: 9, small: *block.Solution(i)}), nil) {
					return false
				}
			}
			return true
		}
		for p := range puzzles {
			if !p.IsClassic9() {
				if !flush() || !solveOne(p) {
					return
				}
				continue
			}
			block.Add(&p.Givens.small)
			if block.Len() == readAhead && !flush() {
				return
			}
		}
		flush()
	}
}
