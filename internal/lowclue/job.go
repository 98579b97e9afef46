package lowclue

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/lowclue/catalogue"
	"github.com/sudoku/sudoku/internal/lowclue/hitting"
	"github.com/sudoku/sudoku/internal/lowclue/shard"
)

const (
	// lotsPerShard is how many lots each shard should have, so that the hard and
	// the easy ones even out. With fewer grids than that, each is shared.
	lotsPerShard = 64

	// readAhead is how many grids of a stream may wait. If that is all of them,
	// the time left is known.
	readAhead = 1 << 16
)

// Job is a search for puzzles, less the grids to search.
type Job struct {
	Clues int
	Keep  sudoku.Grid // if set, the clues that every puzzle must have

	// Stream takes neither of these.
	Shard   shard.Shard
	Journal string // a directory, or empty for none

	Timeout time.Duration // for each grid, or 0 for none
	Threads int

	// Progress, if set, is called after each piece, on one thread at a time.
	Progress func(Status)
}

// Status is how far a run has come.
type Status struct {
	Grids   int64 // finished, wholly or in this shard's part
	Puzzles int64 // in those grids
	Failed  int64 // grids that ended in an error

	// Resumed is how many grids' worth of work the journal held, Done is how much
	// more this run has done, and Left is the rest, or 0 if that is not known.
	Resumed, Done, Left float64

	Dropped int64 // bytes of torn or damaged records cut from the journal
}

// Result is the outcome for a grid.
type Result struct {
	Index   int64 // the grid's place in the input, from 0
	Grid    Grid
	Puzzles []Cells // in the order of their text
	Partial bool    // other shards search the rest of the grid

	// Err, if set, is why there is no answer: ErrTooMany, context.DeadlineExceeded
	// or the error of Job.Check.
	Err error
}

// Validate reports what is wrong with the job's options, if anything.
func (j *Job) Validate() error {
	switch {
	case j.Clues < 1 || j.Clues > hitting.MaxCells:
		return fmt.Errorf("the number of clues must be from 1 to %d, not %d", hitting.MaxCells, j.Clues)
	case j.Keep.Filled() > j.Clues:
		return fmt.Errorf("%d clues are to be kept, which is more than %d", j.Keep.Filled(), j.Clues)
	case j.Timeout != 0 && j.Journal != "":
		return errors.New("a timeout would leave holes in a journal: stop the run instead, and start it again later")
	}
	return nil
}

// Report takes the result for a grid. Its error stops the search.
type Report = func(Result) error

// Add queues a grid, and the Report for its result. The zero Grid is not
// searched, and only keeps a place in the order of results.
type Add func(Grid, Report) error

// Stream searches the grids that feed adds, while it is still adding them.
func (j *Job) Stream(ctx context.Context, feed func(Add) error) (Status, error) {
	r := j.start(ctx, nil)
	queue, drained := make(chan *lot, readAhead), make(chan struct{})
	go func() {
		defer close(drained)
		for l := range queue {
			_ = r.add(l) // finish repeats any error
		}
	}()
	var count int64
	err := feed(func(g Grid, report Report) error {
		queue <- &lot{index: count, grid: g, report: report}
		count++
		return context.Cause(r.ctx)
	})
	r.total.Store(count)
	close(queue)
	<-drained
	return r.finish(err)
}

// List searches the job's shard of some grids. It reports each of which the shard
// has a part, whether that is searched now or taken from the journal.
func (j *Job) List(ctx context.Context, grids []Grid, report Report) (Status, error) {
	count, shards := int64(len(grids)), int64(j.Shard.Count())
	parts := min((lotsPerShard*shards-1)/max(count, 1)+1, shards)
	what := subject{Grids: count, Digest: digest(grids), Lots: count * parts}
	return j.run(ctx, what, func(add func(*lot) error) error {
		for n := int64(j.Shard.Number() - 1); n < what.Lots; n += shards {
			part, err := shard.New(int(n%parts)+1, int(parts))
			if err == nil {
				err = add(&lot{index: n / parts, grid: grids[n/parts], part: part, report: report})
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// digest identifies a list of grids and their rules.
func digest(grids []Grid) string {
	hash := sha256.New()
	var last *board.Board
	for _, g := range grids {
		if last == nil || !g.board.Equal(last) {
			last = g.board
			fmt.Fprintln(hash, last.Regions(), last.Extras())
		}
		fmt.Fprintln(hash, g.symbols)
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Catalogue searches the job's shard of one grid of each class, and reports the
// grids that have a puzzle or an error.
func (j *Job) Catalogue(ctx context.Context, size int, bands catalogue.Bands, report Report) (Status, error) {
	part := catalogue.Part{Size: size, Bands: bands, Shard: j.Shard}
	if err := part.Check(); err != nil {
		return Status{}, err
	}
	if !j.Keep.IsZero() {
		return Status{}, errors.New("clues to keep belong to one grid, and cannot be used with the catalogue")
	}
	classic, err := board.Classic(size)
	if err == nil {
		err = j.Check(Grid{board: classic})
	}
	if err != nil {
		return Status{}, err
	}
	reportFinds := func(r Result) error {
		if len(r.Puzzles) == 0 && r.Err == nil {
			return nil
		}
		return report(r)
	}
	what := subject{Catalogue: size, Bands: bands.String(), Lots: part.Total()}
	return j.run(ctx, what, func(add func(*lot) error) error {
		var index int64
		return part.List(ctx, j.Threads, func(lines []byte) error {
			for line := range bytes.FieldsSeq(lines) {
				if err := add(&lot{index: index, grid: Grid{classic, string(line)}, report: reportFinds}); err != nil {
					return err
				}
				index++
			}
			return nil
		})
	})
}

// run searches the lots that feed adds, which are the job's shard of a subject.
func (j *Job) run(ctx context.Context, what subject, feed func(add func(*lot) error) error) (Status, error) {
	var log *recorder
	if j.Journal != "" {
		var err error
		if log, err = openRecorder(j.Journal, j.header(what)); err != nil {
			return Status{}, err
		}
		defer log.close()
	}
	r := j.start(ctx, log)
	r.total.Store(j.Shard.Share(what.Lots))
	return r.finish(feed(r.add))
}
