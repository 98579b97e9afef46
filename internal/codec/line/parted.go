package line

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// A gap that has slipped into a puzzle makes two fields of it, and one of those may have the
// length of a smaller grid.

var errSplit = errors.New("a gap seems to part one puzzle in two")

// isSplit reports whether a puzzle is only a piece of a larger one, which a gap has left
// with the length of a smaller grid.
func isSplit(fields, puzzle string) bool {
	_, isGrid := board.SizeOf(len(puzzle))
	if !isGrid || len(puzzle) == 81 {
		return false
	}
	for word := range strings.FieldsSeq(fields) {
		whole := len(puzzle) + len(word)
		if (whole == 81 || whole == 9*81) && notation.IsStartOfGrid(word) {
			return true
		}
	}
	return false
}

const strayGaps = " \t,;"

// IsParted reports whether a line is a 9×9 puzzle with one gap among its cells, or in place of one.
func IsParted(text string) bool {
	if len(text) != 81 && len(text) != 82 {
		return false
	}
	at := strings.IndexAny(text, strayGaps)
	if at < 1 || at == len(text)-1 {
		return false
	}
	before, after := text[:at], text[at+1:]
	return notation.CellChars.Spans(before+after) && !isLabelled(before, after) && !isLabelled(after, before)
}

// isLabelled reports whether two words may be a smaller puzzle and its number or its time.
func isLabelled(puzzle, label string) bool {
	_, isGrid := board.SizeOf(len(puzzle))
	return isGrid && strings.Count(label, ".") < 4
}

// RefuseParted names the gap in such a line.
func (r Decoder) RefuseParted(l codec.Line, text string) error {
	place := strings.Index(l.Text, text) + strings.IndexAny(text, strayGaps) + 1
	return r.FinishLine(&l, new(codec.Record), fmt.Errorf("character %d: %w", place, errSplit))
}
