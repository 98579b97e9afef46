package command

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/check"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/solve/engine"
	"github.com/sudoku/sudoku/internal/stream"
)

func Check(ctx context.Context, c *Call, q *ops.Check) error {
	if err := c.Answer(ctx, checkJob(q)); err != nil {
		return err
	}
	c.Console.Printf("checked %s: %s", terminal.Plural(c.Counts.Total(), "puzzle"), c.countsText(string(check.OK)))
	return nil
}

func checkJob(q *ops.Check) stream.Job {
	job := stream.JobOf(q, showCheck)
	job.NotesUnchecked = true
	if q.Minimal { // that costs many solves, which fill the lanes by themselves
		return job
	}
	job.Lanes = &stream.LaneJob{
		Limit:         2,
		UsesSolutions: true,
		Answer: func(ctx context.Context, rec *ops.Record, count uint64, solution sudoku.Grid) stream.Reply {
			a, err := q.AskSolved(ctx, rec, sudoku.Result{Status: ops.StatusOfCount(count, 2), Solution: solution})
			if err != nil {
				return stream.Failed(rec, err)
			}
			return showCheck(rec, a)
		},
		AppendLines: func(dst []byte, block *engine.Block, i, end int) ([]byte, int, string, int) {
			n := len(block.UniqueRun(i, end)) / engine.LineLen
			for range n {
				dst = append(dst, check.OK+"\n"...)
			}
			return dst, n, string(check.OK), stream.ExitOK
		},
	}
	return job
}

func showCheck(rec *ops.Record, a ops.CheckAnswer) stream.Reply {
	verdict, cells := check.Verdict(a.Status), a.Cells
	if verdict == check.OK {
		return stream.Reply{Answer: a, Line: a.Status}
	}
	line := a.Status + " (" + a.Fault + ")"
	return stream.Reply{Answer: a, Exit: stream.ExitUnsolved, Line: line, Grid: func(palette terminal.Palette) string {
		return stream.DrawGrid(rec, gridAtFault(rec, verdict), palette, cells) + line
	}}
}

// gridAtFault returns the digits among which a fault is to be shown.
func gridAtFault(rec *ops.Record, verdict check.Verdict) sudoku.Grid {
	switch {
	case verdict == check.WrongSolution && !rec.Solution.IsZero():
		return rec.Solution
	case verdict == check.WrongEntry || verdict == check.WrongMarks:
		return rec.GivensWith(rec.Entries)
	}
	return rec.GivensWith(sudoku.Grid{})
}
