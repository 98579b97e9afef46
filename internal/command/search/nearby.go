package search

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/sudoku/sudoku/canon"
	"github.com/sudoku/sudoku/internal/base/batch"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/lowclue/shard"
	"github.com/sudoku/sudoku/internal/nearby"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

type NearbyRequest struct {
	ops.Nearby
	Shard shard.Shard
}

// nearbySearch deals the tasks of all the puzzles to shards and threads, and writes what
// they find in order.
type nearbySearch struct {
	*NearbyRequest
	call *command.Call

	// These belong to the thread that reads.
	pipeline  *batch.Pipeline[*nearbyTask]
	tasks     int64 // of all the shards
	textBytes int64

	// These belong to the one that writes.
	list     *stream.List
	counts   stream.Tally
	progress *terminal.Progress
	classes  canon.Set
}

// nearbyOrigin is the record that some tasks start from.
type nearbyOrigin struct {
	ops.Record
	deadline    func() time.Time // counted from the start of its first task
	read, total int64            // bytes of input
	hasFailed   bool
}

type nearbyTask struct {
	origin *nearbyOrigin
	nearby.Task
	found []nearby.Neighbour
	err   error
}

func Nearby(ctx context.Context, c *command.Call, q *NearbyRequest) error {
	if err := q.Validate(); err != nil {
		return err
	}
	return c.Stream(ctx, func(in *stream.Inputs, out *stream.Output, counts stream.Tally) error {
		s := &nearbySearch{NearbyRequest: q, call: c, counts: counts, progress: c.Progress("neighbours")}
		defer s.progress.Stop()
		s.list = stream.NewList(c.To, ops.Columns[ops.NearbyAnswer](), out)
		return s.run(ctx, in)
	})
}

func (s *nearbySearch) run(ctx context.Context, in *stream.Inputs) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	work := func(t *nearbyTask) { s.work(ctx, t) }
	emit := func(t *nearbyTask) error {
		err := s.write(ctx, t)
		if err != nil {
			cancel()
		}
		return err
	}
	s.pipeline = batch.Start(s.call.Threads, s.call.Threads*stream.ChunksPerThread, work, emit)
	readErr := in.Feed(ctx, stream.Consumer{Record: func(rec *ops.Record) error { return s.submit(ctx, in, rec) }})
	if err := cmp.Or(s.pipeline.Close(), readErr); err != nil {
		return err
	}
	return s.list.Start()
}

func (s *nearbySearch) submit(ctx context.Context, in *stream.Inputs, rec *ops.Record) error {
	if err := s.list.Follow(rec); err != nil { // here, since a record may get no reply
		return err
	}
	// The reader runs far ahead of the search, so the records' own text tells progress better.
	s.textBytes += int64(len(rec.Text)) + 1
	origin := &nearbyOrigin{Record: *rec, read: min(s.textBytes, in.Read), total: in.Size}
	origin.deadline = sync.OnceValue(func() time.Time { return time.Now().Add(s.call.Timeout) })

	request := nearby.Request{Remove: s.Remove, Add: s.Add, Minimal: s.Minimal, Classify: s.Distinct}
	tasks, err := request.Tasks(ctx, rec.Puzzle)
	if rec.Err != nil || err != nil {
		return s.deal(&nearbyTask{origin: origin, err: cmp.Or(rec.Err, err)})
	}
	for task := range tasks {
		if err := s.deal(&nearbyTask{origin: origin, Task: task}); err != nil {
			return err
		}
	}
	return nil
}

func (s *nearbySearch) deal(t *nearbyTask) error {
	s.tasks++
	if !s.Shard.Owns(s.tasks - 1) {
		return nil
	}
	return s.pipeline.Submit(t, 1)
}

func (s *nearbySearch) work(ctx context.Context, t *nearbyTask) {
	if t.err != nil {
		return
	}
	if s.call.Timeout > 0 {
		bounded, cancel := context.WithDeadline(ctx, t.origin.deadline())
		defer cancel()
		ctx = bounded
	}
	t.found, t.err = t.Run(ctx)
}

func (s *nearbySearch) write(ctx context.Context, t *nearbyTask) error {
	if err := ctx.Err(); err != nil {
		return err // the task may have been cut short
	}
	rec, text := &t.origin.Record, []byte(nil)
	for _, n := range t.found {
		if s.Distinct && !s.classes.Add(n.Class) {
			continue
		}
		answer := s.Found(rec, n.Puzzle, n.Solution)
		reply := stream.Showing(answer.Neighbour.Record)
		reply.Answer = answer
		text = s.list.AppendReply(text, rec, &reply)
		s.progress.Add(1)
	}
	if t.err == nil {
		s.counts[ops.StatusOK]++
	} else if !t.origin.hasFailed {
		t.origin.hasFailed = true
		reply := stream.Failed(rec, t.err)
		s.call.Report(rec, &reply)
		s.counts[reply.Head().Status]++
		text = s.list.AppendReply(text, rec, &reply)
	}
	s.progress.SetShare(t.origin.read, t.origin.total)
	startErr := s.list.Start()
	s.list.Write(text) // Flush reports any error
	return cmp.Or(startErr, s.list.Flush())
}
