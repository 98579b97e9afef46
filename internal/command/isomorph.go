package command

import (
	"cmp"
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
	job.Copies, job.Columns, job.MoreColumns = q.Copies, []string{"isomorph"}, progressColumns
	return c.Answer(ctx, job)
}

// progressColumns are added only for a player's puzzles.
func progressColumns(first *ops.Record) []string {
	if first.Entries.IsZero() && first.Marks.IsZero() {
		return nil
	}
	return []string{"entries", "marks"}
}

// showShuffle also rewrites a table's own columns that have the names of ours, so that
// solution goes with isomorph whatever the input.
func showShuffle(rec *ops.Record, a ops.ShuffleAnswer) stream.Reply {
	r := stream.Showing(a.Isomorph.Record)
	for _, part := range [...]struct{ name, text string }{
		{"solution", rec.Alphabet.Text(a.Solution)}, {"entries", a.Entries}, {"marks", a.Marks},
	} {
		if part.text != "" {
			r.Record = cmp.Or(r.Record, new(*rec))
			r.Record.Record = r.Record.WithField(part.name, part.text)
		}
	}
	return r
}
