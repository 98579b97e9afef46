package grid

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/textgrid"
)

// AppendGap sets a grid apart from the one before.
func AppendGap(dst []byte, written int) []byte {
	if written > 0 {
		return append(dst, '\n')
	}
	return dst
}

// OneLineTitle returns a title that is safe on a line of its own, and on a terminal.
func OneLineTitle(title string) string {
	isGap := func(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Bidi_Control) }
	return strings.Join(strings.FieldsFunc(title, isGap), " ")
}

// appendCaption appends the comments that hold a grid's title and rules.
func appendCaption(dst []byte, rec *codec.Record, written int) []byte {
	dst = AppendGap(dst, written)
	if title := OneLineTitle(rec.Title); title != "" {
		dst = append(dst, "% "+title+"\n"...)
	}
	tags := ""
	for name, text := range rec.Parts {
		if name != "puzzle" && name != "candidates" {
			tags += " " + codec.Tag(name, text)
		}
	}
	if tags != "" {
		dst = append(dst, "#"+tags+"\n"...)
	}
	return dst
}

func appendDrawn(dst []byte, rec *codec.Record, cells []string, verb string) []byte {
	width := len(slices.MaxFunc(cells, func(a, b string) int { return len(a) - len(b) }))
	padded := func(cell int) string { return fmt.Sprintf(verb, width, cells[cell]) }
	return append(dst, textgrid.Draw(rec.Board(), width, padded)...)
}

func appendGrid(dst []byte, rec *codec.Record, written int) ([]byte, error) {
	return appendDrawn(appendCaption(dst, rec, written), rec, rec.Alphabet.Cells(rec.Givens()), "%*s"), nil
}

func appendMarks(dst []byte, rec *codec.Record, written int) ([]byte, error) {
	var cells []string
	for _, set := range rec.Allowed() {
		if set == 0 {
			return nil, codec.CannotHold("a cell without candidates")
		}
		cells = append(cells, set.String())
	}
	plain := codec.Record{Puzzle: rec.Puzzle, Title: rec.Title} // candidates have the usual symbols
	return appendDrawn(appendCaption(dst, &plain, written), rec, cells, "%-*s"), nil
}

// AppendCells appends a line for each row, with a gap between cells.
func AppendCells(dst []byte, cells []string, size int, gap string) []byte {
	for row := range slices.Chunk(cells, size) {
		dst = append(dst, strings.Join(row, gap)+"\n"...)
	}
	return dst
}

func appendRows(dst []byte, rec *codec.Record, written int) ([]byte, error) {
	cells, gap := rec.Alphabet.Cells(rec.Givens()), ""
	startsLike4x4 := len(cells) == 16*16 && notation.IsSmallGrid(strings.Join(cells[:16], ""))
	if rec.Alphabet.Numbers || startsLike4x4 {
		gap = " "
	}
	return AppendCells(appendCaption(dst, rec, written), cells, rec.Puzzle.Size(), gap), nil
}

func appendSheet(dst []byte, rec *codec.Record, written int) ([]byte, error) {
	cells, size := rec.Numbers(""), rec.Puzzle.Size()
	if size > 9 { // where a 0 among empty cells could be a digit
		cells = rec.Numbers("0")
	}
	// An empty edge could not be told from the margin, so its corner gets a 0.
	var left, right string
	for row := range slices.Chunk(cells, size) {
		left, right = left+row[0], right+row[size-1]
	}
	if left == "" || strings.Join(cells[:size], "") == "" {
		cells[0] = "0"
	}
	if last := len(cells) - 1; right == "" || strings.Join(cells[last+1-size:], "") == "" {
		cells[last] = "0"
	}
	return AppendCells(AppendGap(dst, written), cells, size, ","), nil
}

func appendSDX(dst []byte, rec *codec.Record, written int) ([]byte, error) {
	cells, marks := rec.Numbers("0"), board.SetsOf(rec.Marks)
	for cell, digit := range rec.State() {
		switch {
		case cells[cell] != "0":
		case digit != 0:
			cells[cell] = fmt.Sprintf("u%d", digit)
		case marks != nil && marks[cell] != 0: // a lone candidate is doubled, or it would be a given
			cells[cell] = strings.Repeat(marks[cell].String(), 1+notation.OneIf(marks[cell].IsSingle()))
		}
	}
	return AppendCells(AppendGap(dst, written), cells, 9, " "), nil
}

func appendSS(dst []byte, rec *codec.Record, written int) ([]byte, error) {
	dst = AppendGap(dst, written)
	for row, text := 0, rec.Givens().String(); row < 9; row, text = row+1, text[9:] {
		if row == 3 || row == 6 {
			dst = append(dst, "-----------\n"...)
		}
		dst = fmt.Appendf(dst, "%s|%s|%s\n", text[:3], text[3:6], text[6:9])
	}
	return dst, nil
}
