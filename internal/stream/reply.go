package stream

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/base/terminal"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/textgrid"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/rule"
)

// Reply is an answer, with its words for people.
type Reply struct {
	ops.Answer
	Exit int // the least exit status that it calls for

	// RepeatsSolution says that the solution is the record's own, which its row has already.
	RepeatsSolution bool

	// Line is the text for --to line. If empty, it is the solution, or else the status.
	Line string

	// Grid returns the text for --to grid. If nil, it is the line if that is set,
	// else the solution drawn as a board, else the status.
	Grid func(terminal.Palette) string
}

// Invalid answers a record that cannot be read or taken.
func Invalid(cause error) Reply {
	return Reply{Answer: ops.Verdict{Status: ops.StatusInvalid, Message: cause.Error()}, Exit: ExitError}
}

// Failed answers a puzzle whose work ended in an error.
func Failed(rec *ops.Record, err error) Reply {
	v := ops.Failure(rec, err)
	if v.Status == ops.StatusInvalid {
		return Reply{Answer: v, Exit: ExitError}
	}
	return Reply{Answer: v, Exit: ExitUnsolved}
}

// Solved answers with what a solver found.
func Solved(rec *ops.Record, result sudoku.Result) Reply { return Solving(ops.VerdictOf(rec, result)) }

// Solving replies with an answer in which anything but a solution is a failure.
func Solving(a ops.Answer) Reply {
	if a.Head().Solution.IsZero() {
		return Reply{Answer: a, Exit: ExitUnsolved}
	}
	return Reply{Answer: a}
}

// Showing words a puzzle that was made, as a line that reads back with its rules or
// as a board. The reply has no Answer yet.
func Showing(made codec.Record) Reply {
	r := Reply{Line: made.String()}
	if p, alphabet := made.Puzzle, made.Alphabet; p.Candidates.IsZero() {
		r.Grid = func(palette terminal.Palette) string {
			return DrawGrid(&ops.Record{Record: codec.Record{Puzzle: p, Alphabet: alphabet}}, p.Givens, palette, nil)
		}
	}
	return r
}

// Caption returns the comment above a board that holds the rules that walls do not
// show, so that the board reads back as the same puzzle.
func Caption(b *board.Board) string {
	text := rule.TextOf(b)
	tags := text.Clues
	if text.Extras != "" {
		tags = strings.TrimSpace("rules=" + text.Extras + " " + tags)
	}
	if tags == "" {
		return ""
	}
	return "# " + tags + "\n"
}

// DrawGrid draws a grid on the board of a valid record, with the givens in bold, the
// other digits in colour, and some cells as faults.
func DrawGrid(rec *ops.Record, g sudoku.Grid, palette terminal.Palette, faults []sudoku.Cell) string {
	rules, _ := rec.Puzzle.ResolveRules()
	size, givens := rules.Size(), rec.Puzzle.Givens
	caption := ""
	if g.Filled() < size*size {
		caption = Caption(board.Of(rules))
	}
	width := len(rec.Alphabet.Symbol(size))
	return caption + textgrid.Draw(board.Of(rules), width, func(cell int) string {
		row, col := cell/size, cell%size
		symbol := fmt.Sprintf("%*s", width, rec.Alphabet.Symbol(g.At(row, col)))
		switch {
		case slices.Contains(faults, sudoku.Cell{Row: row, Col: col}):
			return palette.Paint(symbol, color.FgRed, color.ReverseVideo)
		case g.At(row, col) == 0:
			return palette.Paint(symbol, color.Faint)
		case !givens.IsZero() && givens.At(row, col) != 0:
			return palette.Paint(symbol, color.Bold)
		}
		return palette.Paint(symbol, color.FgCyan)
	})
}
