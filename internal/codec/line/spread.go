package line

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// findSpread finds a puzzle whose cells or rows are set apart on one line.
func (r Decoder) findSpread(text string, f *codec.Texts) bool {
	if len(text) < notation.MinSpread || notation.GapChars.Count(text) < 3 {
		return false
	}
	hasSpacesForBlanks := len(text) == 81 && strings.Trim(text, "123456789 ") == "" && len(strings.Fields(text)) != 9
	if hasSpacesForBlanks && strings.Count(text, " ") < 80 && r.GridSize <= 9 {
		f[codec.Puzzle] = strings.ReplaceAll(text, " ", ".")
		return true
	}
	if len(text) == 81 && strings.Trim(text, "123456789+") == "" {
		f[codec.Puzzle] = strings.ReplaceAll(text, "+", ".")
		return true
	}
	cells, _ := notation.SplitFields(text, notation.DelimiterOf(text))
	if len(cells) < notation.MinSpread {
		cells = strings.FieldsFunc(text, notation.GapChars.Has)
	}
	if len(cells) >= notation.MinSpread && r.findCells(cells, f) {
		return true
	}
	// Groups of one length, such as rows, but not the candidates of one row.
	if len(cells) < 6 || slices.ContainsFunc(cells, func(c string) bool { return len(c) != len(cells[0]) }) {
		return false
	}
	joined := strings.Join(cells, "")
	size, ok := board.SizeOf(len(joined))
	if !ok || size < 6 || !notation.LooksLikeGrid(joined) || !slices.ContainsFunc(cells, notation.IsUnsorted) {
		return false
	}
	f[codec.Puzzle] = joined
	return true
}

// findCells reads a line with a field for each cell, and perhaps for each cell of
// the solution. It notes the width of a header over such lines.
func (r Decoder) findCells(cells []string, f *codec.Texts) bool {
	short, filled := 0, 0
	for i := range cells {
		cells[i] = notation.PlainCell(cells[i])
		if cells[i] != "" {
			filled++
			if len(cells[i]) <= 2 {
				short++
			}
		}
	}
	_, isSquare := board.SizeOf(len(cells))
	switch {
	case filled > 2 && notation.IsSequence(cells[1:len(cells)-1]):
		r.HeaderWidth = len(cells) - notation.OneIf(cells[len(cells)-1] == "")
		return false
	case short == 0 || short*10 < filled*9,
		!isSquare && slices.Contains(cells, "") && filled <= board.MaxSize+1 && len(cells) < 70: // a wide sheet's row
		return false
	}
	hasSpare := func(fields int) bool {
		_, ok := board.SizeOf(fields - 1)
		return ok || fields == 2*81+1
	}
	switch last := len(cells) - 1; {
	case r.HeaderWidth > 0 && hasSpare(r.HeaderWidth): // the header shows that there is an index
		cells = cells[1:]
	case hasSpare(len(cells)) && cells[last] == "":
		cells = cells[:last]
	}
	if len(cells) == 2*81 {
		cells, f[codec.Solution] = cells[:81], notation.JoinCells(cells[81:])
	}
	f[codec.Puzzle] = notation.JoinCells(cells)
	return true
}

// isCoverRow reports whether cells are a row of an exact-cover matrix: it meets one
// constraint of each of four kinds, which have a quarter of the columns each. In that
// of a 9×9 puzzle, the rows that its givens rule out may be all zeros.
func isCoverRow(cells string) bool {
	if cells == strings.Repeat("0", 4*81) {
		return true
	}
	quarter := len(cells) / 4
	if len(cells)%4 != 0 || strings.Trim(cells, "01") != "" || strings.Count(cells, "1") != 4 {
		return false
	}
	for at := 0; at < len(cells); at += quarter {
		if !strings.Contains(cells[at:at+quarter], "1") {
			return false
		}
	}
	return true
}
