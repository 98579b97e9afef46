package stream

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sudoku/sudoku/internal/base/batch"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/ops"
)

const (
	// chunkRecords is the most records in a chunk. It keeps a chunk in the L2 cache.
	chunkRecords = 1024

	// chunkTime is the work that a chunk should hold: enough to hide the cost of
	// passing it on, and little enough to keep every thread busy to the end.
	chunkTime = 2 * time.Millisecond

	// ChunksPerThread is how many full chunks may be in flight for each thread. Up
	// to minChunkWeight records weigh the same, which bounds the small ones.
	ChunksPerThread = 4
	minChunkWeight  = 16

	// A record that is kept whole takes the memory of several bare lines, and more
	// if it has much text.
	recordWeight   = 4
	bytesPerWeight = 512
)

// runner runs a job: it gathers records into chunks, has them answered on all
// threads, and writes the answers in order.
type runner struct {
	session  *Session
	ctx      context.Context
	cancel   context.CancelFunc
	job      Job
	timeout  time.Duration
	in       *Inputs
	out      *Output
	renderer Renderer
	counts   Tally
	progress *terminal.Progress

	pipeline *batch.Pipeline[*chunk]
	filling  *chunk
	spare    sync.Pool
	started  bool // the header has been written

	// pace is how many records that need the job's own answer make a chunk.
	pace atomic.Int64

	// The input read so far and the records in it give the share that is done.
	submitted, written atomic.Int64
	bytesRead          atomic.Int64
}

func (s *Session) newRunner(ctx context.Context, j Job, o *Options,
	in *Inputs, out *Output, counts Tally) *runner {
	r := &runner{session: s, job: j, timeout: o.Timeout, in: in, out: out, counts: counts}
	r.ctx, r.cancel = context.WithCancel(ctx)
	r.renderer = NewRenderer(o.To, j.Columns, out)
	r.spare.New = func() any { return new(chunk) }
	r.filling = new(chunk)
	r.pace.Store(1)
	return r
}

func (r *runner) run() error {
	defer r.cancel()
	r.progress = r.session.Progress("puzzles")
	defer r.progress.Stop()
	r.pipeline = batch.Start(r.session.Threads, r.session.Threads*ChunksPerThread*chunkRecords, r.answer, r.write)

	c := Consumer{Record: r.addRecord, Pause: r.submit}
	if r.job.Lanes != nil && r.job.Owns == nil {
		c.bulk = r
	}
	readErr := r.in.Feed(r.ctx, c)
	_ = r.submit() // what was read before an error is still answered; Close repeats any error
	if err := r.pipeline.Close(); err != nil {
		return err
	}
	if !r.started && readErr == nil { // no record was ours
		_, readErr = r.out.Write(r.renderer.AppendHeader(nil))
	}
	return readErr
}

func (r *runner) addRecord(rec *ops.Record) error {
	if rec.Ordinal == 0 && r.job.MoreColumns != nil {
		r.renderer.columns = slices.Concat(r.job.Columns, r.job.MoreColumns(rec))
	}
	if err := r.renderer.Follow(rec); err != nil {
		return err
	}
	if r.job.Owns != nil && !r.job.Owns(rec.Ordinal) {
		return nil
	}
	copies := 1
	if rec.Err == nil {
		copies = max(r.job.Copies, 1)
	}
	for n := range copies {
		rec.Copy = n
		r.filling.addRecord(rec, r.job.Lanes != nil)
		if err := cmp.Or(r.submitIfFull(), r.ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

func (r *runner) submitIfFull() error {
	c := r.filling
	if c.weight() < chunkRecords && int64(c.len-c.block.Len()) < r.pace.Load() {
		return nil
	}
	return r.submit()
}

func (r *runner) submit() error {
	c := r.filling
	if c.len == 0 {
		return nil
	}
	r.submitted.Add(int64(c.len))
	r.bytesRead.Store(r.in.Read)
	err := r.pipeline.Submit(c, max(c.weight(), minChunkWeight))
	r.filling = r.spare.Get().(*chunk)
	return err
}

// answer runs on any thread.
func (r *runner) answer(c *chunk) {
	start := time.Now()
	c.answer(r)
	if slow := int64(c.len - c.block.Len()); slow > 0 {
		fits := slow * int64(chunkTime) / max(int64(time.Since(start)), 1)
		r.pace.Store(max(1, min(fits, 2*r.pace.Load(), chunkRecords)))
	}
}

// write runs on one thread at a time, in input order.
func (r *runner) write(c *chunk) error {
	if err := r.ctx.Err(); err != nil {
		return err // the chunk's answers may have been cut short
	}
	if !r.started {
		r.started = true
		c.text = append(r.renderer.AppendHeader(nil), c.text...)
	}
	for _, m := range c.messages {
		r.session.Tell(m.file, m.line, m.text)
	}
	if _, err := r.out.Write(c.text); err != nil {
		r.cancel()
		return err
	}
	r.session.Raise(c.exit)
	for _, n := range c.counts {
		r.counts[n.status] += n.count
	}
	r.progress.Add(int64(c.len))
	share := float64(r.written.Add(int64(c.len))) / float64(r.submitted.Load())
	r.progress.SetShare(int64(share*float64(r.bytesRead.Load())), r.in.Size)
	c.reset()
	r.spare.Put(c)
	return nil
}
