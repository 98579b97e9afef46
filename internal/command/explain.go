package command

import (
	"context"
	"fmt"
	"strings"

	"github.com/fatih/color"

	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

func Explain(ctx context.Context, c *Call, q *ops.Explain) error {
	return c.Answer(ctx, stream.JobOf(q, func(rec *ops.Record, e ops.ExplainAnswer) stream.Reply {
		if c.isForPrograms() { // each step words itself there
			return stream.Reply{}
		}
		summary := summaryText(rec, e, q)
		draw := func(palette terminal.Palette) string {
			text := stepsText(rec, e.Steps, newStepBoard(rec, palette))
			if !e.Rating.Exceeded {
				text += stream.DrawGrid(rec, e.Solution, palette, nil)
			}
			return text + summary
		}
		return stream.Reply{Line: stepsText(rec, e.Steps, nil) + summary, Grid: draw}
	}))
}

// stepsText words each step under its puzzle, and draws it too if there is a board.
func stepsText(rec *ops.Record, steps []explain.Step, b *stepBoard) string {
	var text strings.Builder
	var palette terminal.Palette
	text.WriteString(rec.String() + "\n")
	if b != nil {
		palette = b.palette
		text.WriteString(b.legend() + "\n\n")
	}
	for i, step := range steps {
		title := fmt.Sprintf("%d. %s (%.1f):", i+1, step.Name(), step.Rating)
		text.WriteString(palette.Paint(title, color.Bold) + " " + step.String() + detailsText(&step) + "\n")
		if b != nil {
			text.WriteString(b.drawStep(&step) + "\n")
		}
	}
	return text.String()
}

// detailsText puts each line of a step's chains after a line end.
func detailsText(step *explain.Step) string {
	return strings.Join(append([]string{""}, step.Details()...), "\n    ")
}

func summaryText(rec *ops.Record, e ops.ExplainAnswer, q *ops.Explain) string {
	steps := terminal.Plural(int64(len(e.Steps)), "step")
	text := fmt.Sprintf("Solved in %s: %s\n", steps, rec.Alphabet.Text(e.Solution))
	if e.Rating.Exceeded {
		text = fmt.Sprintf("Stopped after %s: the next rates above %v.\n", steps, q.Max)
	}
	if q.Path == string(explain.PlayerPath) {
		if e.Rating.Hardest != 0 {
			text += fmt.Sprintf("Hardest step: %s (%.1f)", e.Rating.Hardest.Title(), e.Rating.ER)
		}
		return strings.TrimSuffix(text, "\n")
	}
	text += "Rating (ER EP ED): " + ratingText(e.Rating, q.Max)
	if e.Rating.Extended {
		text += ", " + ExtendedScale
	}
	return text
}
