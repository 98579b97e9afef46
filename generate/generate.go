package generate

import (
	"context"
	"errors"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
)

// Options is an order for puzzles. The zero Options orders minimal classic 9×9
// puzzles of any difficulty.
type Options struct {
	_ struct{}

	// Seed decides which puzzles come. Zero is a seed like any other: for new
	// puzzles each time, pass a random number.
	Seed uint64

	// Rules, if nil, are those of the classic 9×9 game.
	Rules *sudoku.Rules

	// Jigsaw gives each puzzle random regions in place of the boxes of Rules. For a
	// size that has no boxes, such as 7, make Rules with sudoku.Boxes(1, size).
	Jigsaw bool

	// Variants are the kinds of clue that each puzzle gets, in the Rules of its result.
	// It has more than one solution without them, and only the givens that its
	// difficulty needs; a killer has none from the level Medium up. If no rating is
	// ordered, it is at most Hard. A killer's cages follow the Symmetry too.
	Variants []Variant

	// Solved orders full grids. It does not go with a symmetry, a number of clues
	// or a difficulty.
	Solved bool

	Symmetry Symmetry

	// Pattern, if set, says just which cells are given. It has a character for each, in
	// reading order: . or 0 for a blank, and anything else for a given. White space is
	// ignored, so a puzzle will serve. It sets the size if Rules is nil.
	Pattern string

	// MinClues and MaxClues bound the number of givens; 0 is no bound. Puzzles are
	// minimal under their symmetry, unless that leaves too few givens. Above 9×9, and
	// under variant rules, they also keep the givens without which they would
	// be too hard. Grids larger than 22×22 take too long to make minimal, so they
	// keep 49% of their cells unless MaxClues is less.
	MinClues, MaxClues int

	// Level, MinRating and MaxRating bound the ER of [explain.Rate], and Needs is
	// the technique that its hardest step must use. Each is ignored if 0. A technique
	// that is not among [explain.Techniques] is looked for on [explain.PlayerPath]. The
	// level Easy also means 32 givens or more in 81, unless MaxClues is less.
	Level                explain.Level
	MinRating, MaxRating float64
	Needs                explain.Technique

	// MinMinutes and MaxMinutes bound the minutes of package grade; 0 is no bound.
	MinMinutes, MaxMinutes float64

	// Threads is how many goroutines share the work; 0 means runtime.GOMAXPROCS.
	Threads int

	// Progress, if set, is called with the number of puzzles tried so far whenever
	// the next result may take a while. It runs on the caller's goroutine.
	Progress func(tried int64)
}

// Result is a puzzle that meets an order.
type Result struct {
	_ struct{}

	Puzzle   sudoku.Puzzle
	Solution sudoku.Grid

	// Rating is set if a difficulty was ordered.
	Rating explain.Rating

	// Minutes is set if a time was ordered.
	Minutes float64

	// Isomorph means that the puzzle may be an earlier one in disguise, because new
	// classes had stopped turning up. A 4×4 grid has only 36 of minimal puzzles.
	Isomorph bool
}

// ErrExhausted ends [Puzzles] when it keeps finding only those that it has
// yielded already, as it must after the 288th solved 4×4 grid.
var ErrExhausted = errors.New("no more different puzzles turn up")

// Puzzle returns the first of [Puzzles].
func Puzzle(ctx context.Context, opts Options) (Result, error) {
	for result, err := range Puzzles(ctx, opts) {
		return result, err
	}
	panic("generate: the sequence ended without an error")
}

// Puzzles yields puzzles until the caller stops. No two are the same, and no two
// are isomorphs for as long as new classes turn up.
//
// An error ends the sequence. An order that is known to be impossible fails at
// once. One that is merely hard to meet is searched for until the context is
// done, so give that a deadline if the order comes from a user.
func Puzzles(ctx context.Context, opts Options) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		o, err := newOrder(opts)
		if err != nil {
			yield(Result{}, err)
			return
		}
		seen := history{firsts: map[uint64]uint64{}}
		var tried int64
		for job := range o.outcomes(ctx) {
			for i := range job.found {
				if seen.admit(&job.found[i]) && !yield(job.found[i].Result, nil) {
					return
				}
				if seen.isExhausted() {
					job.err = ErrExhausted
					break
				}
			}
			tried += job.tried
			if opts.Progress != nil {
				opts.Progress(tried)
			}
			if job.err != nil {
				yield(Result{}, job.err)
				return
			}
		}
	}
}
