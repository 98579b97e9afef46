package command

import (
	"context"
	"fmt"
	"math/big"

	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
	"github.com/sudoku/sudoku/internal/teach/replay"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

func Candidates(ctx context.Context, c *Call, q *ops.Candidates) error {
	return c.Answer(ctx, stream.JobOf(q, func(rec *ops.Record, a ops.CandidatesAnswer) stream.Reply {
		space, _ := new(big.Int).SetString(a.SearchSpace, 10)
		// The last line is a comment, so that the output can be read back as a puzzle.
		return stream.Reply{Line: fmt.Sprintf("%s# %s, search space %.12g\n", PencilMarks(a.Position, rec.Alphabet),
			terminal.Plural(int64(a.Open), "open cell"), new(big.Float).SetInt(space))}
	}))
}

// PencilMarks draws a position with every cell's candidates, in a form that reads back.
func PencilMarks(p *textbook.Position, alphabet notation.Alphabet) string {
	return stream.Caption(p.Board) + replay.PencilMarks(p, alphabet)
}
