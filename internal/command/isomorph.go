package command

import (
	"context"
	"errors"

	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

func Canon(ctx context.Context, c *Call, q *ops.Canon) error {
	return c.Answer(ctx, stream.JobOf(q, func(_ *ops.Record, a ops.CanonAnswer) stream.Reply {
		return stream.Showing(a.Minlex.Record)
	}))
}

type ShuffleRequest struct {
	ops.Shuffle
	Copies int
}

func Shuffle(ctx context.Context, c *Call, q *ShuffleRequest) error {
	if q.Copies < 1 {
		return errors.New("--copies must be at least 1")
	}
	job := stream.JobOf(q, showShuffle)
	job.Copies, job.Columns, job.MoreColumns = q.Copies, []string{"isomorph"}, movedColumns
	return c.Answer(ctx, job)
}

// movedColumns are added only for records that have more than a puzzle. A table's first
// row may lack what the others have.
func movedColumns(first *ops.Record) []string {
	switch {
	case !first.Entries.IsZero() || !first.Marks.IsZero():
		return []string{"isomorph_solution", "isomorph_entries", "isomorph_marks"}
	case !first.Solution.IsZero() || first.Fields() != nil:
		return []string{"isomorph_solution"}
	}
	return nil
}

func showShuffle(_ *ops.Record, a ops.ShuffleAnswer) stream.Reply {
	r := stream.Showing(a.Isomorph.Record)
	r.RepeatsSolution = true
	return r
}
