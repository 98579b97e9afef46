package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

// Position says where a player's writing is, if it is not in the records. Each part is
// a file, or typed out.
type Position struct{ Entries, Marks string }

// answer runs a job on the records as the player has written in them.
func (p Position) answer(ctx context.Context, c *Call, job stream.Job) error {
	filled, err := readPart(ctx, c, "entries", p.Entries, entriesOf)
	if err != nil {
		return fmt.Errorf("--entries: %w", err)
	}
	marked, err := readPart(ctx, c, "marks", p.Marks, marksOf)
	if err != nil {
		return fmt.Errorf("--marks: %w", err)
	}
	answer := job.Answer
	job.Answer = func(ctx context.Context, rec *ops.Record) stream.Reply {
		if cmp.Or(filled, rec).Alphabet != rec.Alphabet || cmp.Or(marked, rec).Alphabet != rec.Alphabet {
			return stream.Invalid(errOtherSymbols)
		}
		if filled != nil {
			rec.Entries = entriesOf(filled)
		}
		if marked != nil {
			rec.Marks = marksOf(marked)
		}
		return answer(ctx, rec)
	}
	return c.Answer(ctx, job)
}

var errOtherSymbols = errors.New("the puzzle and the player's position seem to use different symbols: give --alphabet")

func entriesOf(rec *ops.Record) sudoku.Grid     { return cmp.Or(rec.Entries, rec.Puzzle.Givens) }
func marksOf(rec *ops.Record) sudoku.Candidates { return cmp.Or(rec.Marks, rec.Puzzle.Candidates) }

// readPart reads a record that must have some part. It returns nil if there is no argument.
func readPart[T interface{ IsZero() bool }](
	ctx context.Context, c *Call, name, arg string, part func(*ops.Record) T,
) (*ops.Record, error) {
	if arg == "" {
		return nil, nil
	}
	in, err := c.Open(&c.Reading, []string{arg})
	if err != nil {
		return nil, err
	}
	rec, err := in.Only(ctx, "a player has one position")
	if err == nil && part(rec).IsZero() {
		return nil, fmt.Errorf("%s holds no %s", rec.File, name)
	}
	return rec, err
}
