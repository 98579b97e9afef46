package stream

import (
	"cmp"
	"context"
	"sync"

	"github.com/sudoku/sudoku/internal/base/batch"
	"github.com/sudoku/sudoku/internal/ops"
)

// Each describes work on every record, good or bad, whose results are no replies.
type Each[T any] struct {
	Noun   string // what the progress line counts
	RunLen int    // how many records a thread takes at a time

	Work  func(*ops.Record) T        // on any thread
	Take  func(*ops.Record, T) error // on one at a time, in input order
	Flush func() error               // if set, after each run has been taken
}

type eachRun[T any] struct {
	records []ops.Record
	results []T
	read    int64 // bytes of input, up to its end
}

// Run does the work for the records of some inputs.
func (e Each[T]) Run(ctx context.Context, in *Inputs) error {
	progress := in.session.Progress(e.Noun)
	defer progress.Stop()
	spare := sync.Pool{New: func() any { return new(eachRun[T]) }}
	work := func(run *eachRun[T]) {
		for i := range run.records {
			run.results = append(run.results, e.Work(&run.records[i]))
		}
	}
	emit := func(run *eachRun[T]) error {
		defer spare.Put(run)
		progress.Add(int64(len(run.records)))
		progress.SetShare(run.read, in.Size)
		return e.take(ctx, run)
	}
	threads := in.session.Threads
	pipeline := batch.Start(threads, threads*ChunksPerThread, work, emit)

	filling := new(eachRun[T])
	submit := func() error {
		if len(filling.records) == 0 {
			return nil
		}
		full := filling
		full.read, filling = in.Read, spare.Get().(*eachRun[T])
		filling.records, filling.results = filling.records[:0], filling.results[:0]
		return pipeline.Submit(full, 1)
	}
	readErr := in.Feed(ctx, Consumer{Pause: submit, Record: func(rec *ops.Record) error {
		filling.records = append(filling.records, *rec)
		if len(filling.records) < e.RunLen {
			return nil
		}
		return submit()
	}})
	_ = submit() // Close repeats any error
	return cmp.Or(pipeline.Close(), readErr)
}

func (e Each[T]) take(ctx context.Context, run *eachRun[T]) error {
	err := ctx.Err() // the work may have been cut short
	for i := 0; i < len(run.records) && err == nil; i++ {
		err = e.Take(&run.records[i], run.results[i])
	}
	if err != nil || e.Flush == nil {
		return err
	}
	return e.Flush()
}
