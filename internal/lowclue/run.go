package lowclue

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/sudoku/sudoku/internal/base/batch"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/lowclue/hitting"
)

// piecesPerThread is how far the threads may run ahead of a slow piece.
const piecesPerThread = 256

// runner takes lots through two stages on all threads: planning, and the search
// of their pieces. The outcomes are then taken in order, so one position says
// what is finished.
type runner struct {
	job    *Job
	ctx    context.Context
	cancel context.CancelCauseFunc

	plans   *batch.Pipeline[*plan]
	tasks   *batch.Pipeline[*task]
	workers sync.Pool

	log   *recorder // nil without a journal
	from  position  // where the journal left off
	added int64
	total atomic.Int64 // of the lots, or 0 if that is not known

	at     position
	status Status
}

// plan is a lot on its way through planning.
type plan struct {
	*lot
	isOver bool // it is in the journal, or has no grid
	first  int  // the first piece that is not in the journal
	err    error
}

// task is a piece of a lot, or with the number after the last, its end.
type task struct {
	*lot
	number int
	found  []Cells
	err    error
}

func (t *task) isEnd() bool { return t.number >= len(t.pieces) }

func (j *Job) start(ctx context.Context, log *recorder) *runner {
	r := &runner{job: j, log: log}
	if log != nil {
		r.from, r.status.Dropped = log.saved, log.writer.Dropped
	}
	r.ctx, r.cancel = context.WithCancelCause(ctx)
	r.workers.New = func() any { return new(worker) }
	r.plans = batch.Start(j.Threads, j.Threads+1, r.plan, r.deal)
	r.tasks = batch.Start(j.Threads, j.Threads*piecesPerThread, r.search, func(t *task) error {
		err := r.take(t)
		if err != nil {
			r.cancel(err)
		}
		return err
	})
	return r
}

func (r *runner) add(l *lot) error {
	p := &plan{lot: l, isOver: r.added < r.from.Lots || l.grid.board == nil}
	if r.added == r.from.Lots {
		p.first = r.from.Pieces
	}
	if r.log != nil {
		l.found = r.log.earlier[l.index]
		l.tally.Store(int64(len(l.found)))
	}
	r.added++
	return r.plans.Submit(p, 1)
}

func (r *runner) plan(p *plan) {
	if !p.isOver {
		p.err = cmp.Or(halt.Check(r.ctx), r.job.plan(r.ctx, p.lot))
	}
}

func (r *runner) deal(p *plan) error {
	for number := p.first; number < len(p.pieces); number++ {
		if err := r.tasks.Submit(&task{lot: p.lot, number: number}, 1); err != nil {
			return err
		}
	}
	return r.tasks.Submit(&task{lot: p.lot, number: len(p.pieces), err: p.err}, 1)
}

func (r *runner) search(t *task) {
	if t.isEnd() {
		return
	}
	t.start.Do(func() { t.ctx, t.cancel = halt.After(r.ctx, r.job.Timeout) })
	w := r.workers.Get().(*worker)
	defer r.workers.Put(w)
	t.found, t.err = w.search(r.job, t.lot, t.pieces[t.number])
}

// take accepts the outcome of the next task.
func (r *runner) take(t *task) error {
	if err := halt.Check(r.ctx); err != nil && (t.err != nil || t.isEnd()) {
		return err // until then, pieces that were finished in time still count
	}
	if t.err != nil && r.log != nil {
		return fmt.Errorf("%v: %w", t.grid, t.err)
	}
	l := t.lot
	l.found, l.err = append(l.found, t.found...), cmp.Or(l.err, t.err)

	share := 0.0
	if t.isEnd() {
		r.at = position{Lots: r.at.Lots + 1}
	} else {
		r.at.Pieces = t.number + 1
		share = float64(r.at.Pieces) / float64(len(l.pieces))
	}
	if r.log != nil {
		if err := r.log.note(r.at, l, t.found); err != nil {
			return err
		}
	}
	if t.isEnd() {
		if err := r.conclude(l); err != nil {
			return err
		}
	}
	r.showProgress(l, float64(r.at.Lots)+share)
	return nil
}

func (r *runner) conclude(l *lot) error {
	if l.cancel != nil {
		l.cancel()
	}
	result := Result{Index: l.index, Grid: l.grid, Partial: l.part.Count() > 1, Err: l.err}
	if l.err != nil || l.grid.board == nil {
		r.status.Failed++
	} else {
		slices.SortFunc(l.found, hitting.Compare)
		result.Puzzles = l.found
		r.status.Grids++
		r.status.Puzzles += int64(len(l.found))
	}
	return l.report(result)
}

func (r *runner) showProgress(l *lot, done float64) {
	switch {
	case r.at.Lots <= r.from.Lots && r.at.Pieces == 0:
		r.status.Resumed = done
	case r.at.Lots == r.from.Lots:
		r.status.Resumed = float64(r.from.Lots) + float64(r.from.Pieces)/float64(len(l.pieces))
	}
	r.status.Done = done - r.status.Resumed
	r.status.Left = max(float64(r.total.Load())-done, 0)
	if r.job.Progress != nil {
		r.job.Progress(r.status)
	}
}

// finish waits for the lots, and saves what is finished however the run ended.
func (r *runner) finish(feedErr error) (Status, error) {
	defer r.cancel(nil)
	planErr := r.plans.Close()
	err := cmp.Or(r.tasks.Close(), planErr, feedErr)
	if r.log != nil {
		if saveErr := r.log.save(err == nil); saveErr != nil {
			return r.status, saveErr
		}
	}
	return r.status, err
}
