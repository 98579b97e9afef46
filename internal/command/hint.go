package command

import (
	"context"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

type HintRequest struct {
	ops.Hint
	Position Position
}

func Hint(ctx context.Context, c *Call, q *HintRequest) error {
	job := stream.JobOf(q, showHint)
	if !q.UntilPlaced { // only then is there more than one
		job.Columns = ops.Columns[ops.HintAnswer]("steps")
	}
	return q.Position.answer(ctx, c, job)
}

func showHint(rec *ops.Record, h ops.HintAnswer) stream.Reply {
	steps, lines := h.Steps, strings.Split(h.Text, "\n")
	if steps == nil && h.Step != nil {
		steps = []explain.Step{*h.Step}
	}
	for i := range steps {
		lines[i] += detailsText(&steps[i])
	}
	r := stream.Reply{Line: strings.Join(lines, "\n")}
	if h.Kind == explain.WrongEntry || h.Kind == explain.WrongMarks {
		r.Exit = stream.ExitUnsolved
	}
	r.Grid = func(palette terminal.Palette) string {
		if steps == nil {
			return drawCells(rec, h.Hint, palette) + r.Line
		}
		b := newStepBoard(rec, palette)
		var pictures []string
		for i := range steps {
			pictures = append(pictures, b.drawStep(&steps[i])+b.legend()+"\n"+lines[i])
		}
		return strings.Join(pictures, "\n\n")
	}
	return r
}

// drawCells draws a hint that has no step: where to look, or the mistakes.
func drawCells(rec *ops.Record, h explain.Hint, palette terminal.Palette) string {
	b, grid := newStepBoard(rec, palette), rec.GivensWith(rec.Entries)
	highlight := roleRemoved
	if h.Kind == explain.NextStep {
		highlight = rolePattern
	}
	return b.draw(grid, func(cell sudoku.Cell, c *cellText) {
		if slices.Contains(h.Cells, cell) {
			b.addDigit(c, grid.At(cell.Row, cell.Col), highlight)
		}
	})
}

type StepsRequest struct {
	Techniques []string
	Position   Position
}

func Steps(ctx context.Context, c *Call, q *StepsRequest) error {
	return q.Position.answer(ctx, c, stream.JobOf(&ops.Steps{Technique: strings.Join(q.Techniques, ",")}, showSteps))
}

func showSteps(rec *ops.Record, s ops.StepsAnswer) stream.Reply {
	if s.Mistake != nil {
		return showHint(rec, ops.HintAnswer{Hint: *s.Mistake})
	}
	if len(s.Steps) == 0 {
		return stream.Reply{Line: rec.String() + "\nNo steps."}
	}
	text := func(b *stepBoard) string { return strings.TrimRight(stepsText(rec, s.Steps, b), "\n") }
	draw := func(palette terminal.Palette) string { return text(newStepBoard(rec, palette)) }
	return stream.Reply{Line: text(nil), Grid: draw}
}
