// Package search has the commands of puzzle hunters: analyse and nearby, which start from
// puzzles, and unavoidable, lowclue and grids, which are about solved grids.
package search

import (
	"context"
	"fmt"
	"strconv"

	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

func Analyse(ctx context.Context, c *command.Call, q *ops.Analyse) error {
	return c.Answer(ctx, command.WithPuzzles(stream.JobOf(q, showAnalysis)))
}

func showAnalysis(_ *ops.Record, a ops.AnalyseAnswer) stream.Reply {
	minimal := "no"
	if a.Minimal {
		minimal = "yes"
	}
	return stream.Reply{Line: fmt.Sprintf("%d %s %s %s %s", a.Givens, minimal,
		numberOrHyphen(a.Automorphisms), numberOrHyphen(a.Backdoor), numberOrHyphen(a.Depth))}
}

func numberOrHyphen(n *int) string {
	if n == nil {
		return "-"
	}
	return strconv.Itoa(*n)
}
