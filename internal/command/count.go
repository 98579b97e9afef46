package command

import (
	"context"
	"strconv"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/solve/engine"
	"github.com/sudoku/sudoku/internal/stream"
)

func Count(ctx context.Context, c *Call, q *ops.Count) error {
	job := stream.JobOf(q, showCount)
	job.Lanes = &stream.LaneJob{
		Limit: q.Limit,
		Answer: func(_ context.Context, rec *ops.Record, count uint64, _ sudoku.Grid) stream.Reply {
			return showCount(rec, q.Counted(rec, count))
		},
		AppendLines: func(dst []byte, block *engine.Block, i, _ int) ([]byte, int, string, int) {
			count := block.Count(i)
			if count == 0 { // it may need a message
				return dst, 0, "", stream.ExitOK
			}
			dst = append(appendCount(dst, count, q.IsExact(count)), '\n')
			return dst, 1, ops.StatusOfCount(count, q.Limit).String(), stream.ExitOK
		},
	}
	return c.Answer(ctx, job)
}

func showCount(_ *ops.Record, a ops.CountAnswer) stream.Reply {
	return stream.Reply{Answer: a, Line: string(appendCount(nil, a.Count, a.Exact))}
}

func appendCount(dst []byte, count uint64, isExact bool) []byte {
	dst = strconv.AppendUint(dst, count, 10)
	if !isExact {
		dst = append(dst, '+')
	}
	return dst
}
