package generate

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/base/seeded"
)

// worker does jobs for an order on one thread. A job digs a batch of drafts from
// new grids and keeps those that meet the order. If none does, it climbs from the
// one that came nearest. For a pattern or a variant, a job makes one puzzle at most.
type worker struct {
	*order
	prover prover
	batch  []*draft

	// These belong to the job in hand.
	random   *rand.Rand
	outcome  outcome
	nearest  *draft
	distance float64 // how far nearest is from the order
}

// chainsFrom is the rating from which a puzzle takes far longer to rate than to dig.
const chainsFrom = 6.5

func (o *order) newWorker() *worker {
	w := &worker{order: o, prover: newProver(o.isClassic9()), nearest: newDraft(o.board)}
	for range o.batchLen() {
		w.batch = append(w.batch, newDraft(o.board))
	}
	return w
}

// batchLen is enough to fill the kernel's lanes, where that matters, and
// otherwise few, so that the first puzzle comes soon.
func (o *order) batchLen() int {
	switch {
	case o.pattern != nil:
		return patternBatchLen
	case o.board.Size() > 9 || !o.isPlain() || o.guided && o.isTimed():
		return 1
	case !o.isClassic9() || o.rated && o.highest >= chainsFrom:
		return 16
	}
	return 256
}

func (w *worker) runJob(ctx context.Context, job uint64) outcome {
	w.random, w.outcome, w.distance = seeded.Stream(w.Seed, job), outcome{}, math.Inf(1)
	w.outcome.found = make([]match, 0, len(w.batch))
	w.outcome.err = w.search(ctx)
	return w.outcome
}

func (w *worker) search(ctx context.Context) error {
	if err := halt.Check(ctx); err != nil {
		return err
	}
	switch {
	case w.pattern != nil:
		return w.searchPattern(ctx)
	case len(w.Variants) > 0:
		return w.setVariant(ctx)
	}
	if err := w.sample(ctx); err != nil || len(w.outcome.found) > 0 {
		return err
	}
	return w.climb(ctx)
}

// sample digs and judges a batch of new grids.
func (w *worker) sample(ctx context.Context) (err error) {
	for _, d := range w.batch {
		if err := w.fill(ctx, d); err != nil {
			return err
		}
		d.clues = copy(d.givens, d.solution)
		d.floor = w.floors[w.random.IntN(len(w.floors))]
		d.enqueue(w.orbits, w.random)
	}
	err = w.dig(ctx, w.batch)
	for i := 0; i < len(w.batch) && err == nil; i++ {
		_, err = w.judge(ctx, w.batch[i])
	}
	return err
}

// fill gives a draft a new solution, and its board.
func (w *worker) fill(ctx context.Context, d *draft) (err error) {
	if w.Jigsaw {
		d.board, err = randomJigsaw(ctx, w.board, d.solution, w.random)
		return err
	}
	d.board = w.board
	return fill(ctx, w.board, d.solution, w.random)
}

func (w *worker) dig(ctx context.Context, drafts []*draft) (err error) {
	if !w.guided {
		return w.prover.dig(ctx, drafts)
	}
	for i := 0; i < len(drafts) && err == nil; i++ {
		err = w.digGuided(ctx, drafts[i])
	}
	return err
}

// digGuided also keeps each given without which the puzzle would be too hard.
func (w *worker) digGuided(ctx context.Context, d *draft) error {
	longest, isDone := w.drawLongest(w.random), false
	return d.dig(func(o *orbit) (bool, error) {
		if isDone {
			return false, nil
		}
		if isUnique, err := d.isUniqueWithout(ctx, o); err != nil || !isUnique {
			return false, err
		}
		measured, err := w.measure(ctx, d)
		if err != nil || measured.Exceeded || measured.minutes > longest {
			return false, err
		}
		// Once it needs chains, going on would take minutes a given.
		isDone = measured.ER >= chainsFrom && d.clues <= w.most && w.distanceOf(&measured) == 0
		return true, nil
	})
}

// judge adds a draft to the outcome if it meets the order, and otherwise notes it
// if it comes as near as any before. It returns how far the draft is from the order.
func (w *worker) judge(ctx context.Context, d *draft) (distance float64, err error) {
	const perClue = 100 // more than any distance in the rating
	w.outcome.tried++
	distance = perClue * float64(max(w.fewest-d.clues, d.clues-w.most, 0))
	var measured difficulty
	if distance == 0 && w.rated {
		if measured, err = w.measure(ctx, d); err != nil {
			return 0, err
		}
		distance = w.distanceOf(&measured)
	}
	if distance <= w.distance {
		w.distance = distance
		w.nearest.copyFrom(d)
	}
	if distance > 0 {
		return distance, nil
	}
	class, err := classKey(ctx, d)
	if err == nil {
		result := Result{Puzzle: d.puzzle(), Solution: sudoku.MustGrid(d.solution)}
		result.Rating, result.Minutes = measured.Rating, measured.minutes
		w.outcome.found = append(w.outcome.found, match{result, class})
	}
	return 0, err
}
