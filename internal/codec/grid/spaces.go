package grid

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// A 9×9 grid may have spaces for its blanks, so that only the place of a digit in its
// line gives its column. An editor may have trimmed the ends of the lines.

// spaces is how such a grid is laid out. It is zero for any other.
type spaces struct {
	step           int // from one column to the next
	isDoubleSpaced bool
}

// fill returns a row with dots for its spaces, and any other text as it is.
func (s spaces) fill(text string) string {
	if s.step == 0 || notation.IsBlank(text) && len(text) < 9 {
		return text
	}
	if cells, ok := spacedRow(text, s.step); ok {
		return cells
	}
	if len(text) == 9 && s.step == 1 && notation.LetterChars.Count(text) < 2 { // it has a slip
		return strings.ReplaceAll(text, " ", ".")
	}
	return text
}

// losesRow reports whether an empty line is a row that was trimmed away. In the place of
// the last, it is as likely to be the gap before the next grid.
func (s spaces) losesRow(b *block) bool {
	isTrimmed := func(w *Row) bool { return len(w.Raw) < 8*s.step+1 }
	return s.step > 0 && !s.isDoubleSpaced && len(b.rows) < 8 && slices.ContainsFunc(b.rows, isTrimmed)
}

// spacedRow returns the cells of such a row, whose columns are a step apart.
func spacedRow(text string, step int) (cells string, ok bool) {
	width := 8*step + 1
	trimmed := strings.TrimRight(text, " ")
	if len(trimmed) > width {
		return "", false
	}
	row := []byte(".........")
	for at, c := range []byte(trimmed) {
		switch {
		case c == ' ':
		case at%step != 0 || c < '1' || c > '9':
			return "", false
		default:
			row[at/step] = c
		}
	}
	return string(row), true
}

// StepOfSpaces returns how far apart the columns are, if a line starts a grid with
// spaces for blanks, and otherwise 0. It looks at up to three more lines.
func (r Decoder) StepOfSpaces(l codec.Line) int {
	isEmpty := notation.IsBlank(l.Text)
	if r.LineSize != 0 || len(l.Text) > 18 || isEmpty && len(l.Text) != 9 || len(l.Text) < 2 {
		return 0
	}
	for step := 2; step > 0; step-- {
		_, isRow := spacedRow(l.Text, step)
		isSlip := len(l.Text) == 9 && step == 1 && strings.Count(l.Text, " ") >= 3 &&
			notation.DigitChars.Count(l.Text)+strings.Count(l.Text, " ") == 8 && !strings.ContainsAny(l.Text, ".0")
		hasBlank := strings.Contains(l.Text, strings.Repeat(" ", 2*step-1)) || l.Text[0] == ' '
		runsOn := l.Number == r.Run.NextLine && step == r.Run.Step
		if (isRow && hasBlank || isSlip) && (runsOn || r.hasSpacedRows(l, step)) {
			return step
		}
	}
	return 0
}

// hasSpacedRows reports whether rows follow whose blanks are in other places than the first's.
// Where they are all in the same places, they are only gaps between cells.
func (r Decoder) hasSpacedRows(first codec.Line, step int) bool {
	defer r.Source.Return(r.Source.Mark())
	isDoubleSpaced := r.isDoubleSpaced()
	patternOf := func(text string) string {
		return strings.Map(func(c rune) rune { return min(c, '1') }, strings.TrimSpace(text))
	}
	patterns, misfits := map[string]bool{patternOf(first.Text): true}, 0
	for range 3 {
		l, err := r.nextSpacedRow(isDoubleSpaced)
		if _, ok := spacedRow(l.Text, step); !ok {
			misfits++
		} else if !notation.IsBlank(l.Text) {
			patterns[patternOf(l.Text)] = true
		}
		if err != nil || misfits > 1 {
			return false
		}
	}
	return len(patterns) >= 3
}

// isDoubleSpaced reports whether the rows after the first have an empty line before each.
func (r Decoder) isDoubleSpaced() bool {
	defer r.Source.Return(r.Source.Mark())
	for i := range 4 {
		if l, err := r.NextLine(); err != nil || i%2 == 0 && l.Text != "" || i == 1 && l.Text == "" {
			return false
		}
	}
	return true
}

func (r Decoder) nextSpacedRow(isDoubleSpaced bool) (codec.Line, error) {
	l, err := r.NextLine()
	if isDoubleSpaced && err == nil && l.Text == "" {
		return r.NextLine()
	}
	return l, err
}

// ReadSpaces reads a grid with spaces for blanks, from its first line.
func (r Decoder) ReadSpaces(first codec.Line, step int) (codec.Record, error) {
	r.spaces = spaces{step, r.isDoubleSpaced()}
	r.Source.Return(first.Start)
	return r.Read()
}
