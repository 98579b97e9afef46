package command

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/solve/engine"
	"github.com/sudoku/sudoku/internal/stream"
)

type SolveRequest struct {
	ops.Solve
	All, Stats bool
	Limit      uint64 // for All
}

func Solve(ctx context.Context, c *Call, q *SolveRequest) (err error) {
	start := time.Now()
	if q.All {
		err = solveAll(ctx, c, q.Limit)
	} else {
		err = c.Answer(ctx, solveJob(&q.Solve))
	}
	if err == nil && q.Stats {
		c.PrintStats(time.Since(start))
	}
	return err
}

func solveJob(q *ops.Solve) stream.Job {
	solved := sudoku.Unique
	if q.Any {
		solved = sudoku.Solvable
	}
	job := stream.JobOf(q, func(_ *ops.Record, v ops.Verdict) stream.Reply { return stream.Solving(v) })
	job.Lanes = &stream.LaneJob{
		// Even --any looks for a second solution. The kernel's choice among several
		// depends on the neighbouring puzzles, and the output must not.
		Limit: 2,
		Answer: func(ctx context.Context, rec *ops.Record, count uint64, solution sudoku.Grid) stream.Reply {
			switch {
			case count == 1:
				return stream.Solved(rec, sudoku.Result{Status: solved, Solution: solution})
			case count == 0 || !q.Any:
				return stream.Solved(rec, sudoku.Result{Status: ops.StatusOfCount(count, 2)})
			}
			return job.Answer(ctx, rec)
		},
		AppendLines: func(dst []byte, block *engine.Block, i, end int) ([]byte, int, string, int) {
			if block.Count(i) == 2 && !q.Any {
				word := sudoku.Multiple.String()
				return append(append(dst, word...), '\n'), 1, word, stream.ExitUnsolved
			}
			lines := block.UniqueRun(i, end)
			return append(dst, lines...), len(lines) / engine.LineLen, solved.String(), stream.ExitOK
		},
	}
	return job
}

// solveAll lists every solution. It takes one puzzle at a time, because a list
// can be too long to hold back while earlier ones are written.
func solveAll(ctx context.Context, c *Call, limit uint64) error {
	return c.Stream(ctx, func(in *stream.Inputs, out *stream.Output, counts stream.Tally) error {
		l := &solutionLister{stream.NewList(c.To, nil, out), c, limit, c.Progress("solutions")}
		defer l.progress.Stop()
		err := in.Feed(ctx, stream.Consumer{Pause: l.Flush, Record: func(rec *ops.Record) error {
			status, err := l.list(ctx, rec)
			counts[status]++
			return err
		}})
		return cmp.Or(l.Flush(), err)
	})
}

type solutionLister struct {
	*stream.List
	call     *Call
	limit    uint64
	progress *terminal.Progress
}

// list writes a record's solutions, and returns the status of the whole record.
func (l *solutionLister) list(ctx context.Context, rec *ops.Record) (status string, err error) {
	if rec.Err != nil {
		return ops.StatusInvalid, l.Reply(rec, stream.Invalid(rec.Err))
	}
	bounded, cancel := halt.After(ctx, l.call.Timeout)
	defer cancel()
	var count uint64
	for solution, err := range sudoku.Solutions(bounded, rec.Puzzle) {
		switch {
		case ctx.Err() != nil:
			return sudoku.Unknown.String(), ctx.Err()
		case err != nil:
			r := stream.Failed(rec, err)
			return r.Head().Status, l.Reply(rec, r)
		case count == l.limit && count > 0:
			l.call.Tell(rec.File, rec.Line, fmt.Sprintf("there are more solutions than the --limit of %d", count))
			return sudoku.Multiple.String(), nil
		}
		count++
		l.progress.Add(1)
		if count > 1 && l.Form == stream.ToLine { // the first has had any header or note
			_, err = l.Write(append(rec.AppendGrid(l.AvailableBuffer(), solution), '\n'))
		} else {
			err = l.Reply(rec, stream.Solved(rec, sudoku.Result{Status: sudoku.Solvable, Solution: solution}))
		}
		if err != nil {
			return sudoku.Solvable.String(), err
		}
	}
	if count == 0 {
		err = l.Reply(rec, stream.Solved(rec, sudoku.Result{Status: sudoku.NoSolution}))
	}
	return ops.StatusOfCount(count, 0).String(), err
}
