package killer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/clues"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

// JSudoku's code has a head, and then a number and a colon for each cell: its cage's
// sum times perSum, plus the cage's own number. A cell with no sum is in no cage.
const (
	plainHead    = "3x3::k:"
	diagonalHead = "3x3:d:k:"
	perSum       = 256
)

func isJSudoku(text string) bool {
	return len(text) > 4 && text[1] == 'x' && text[3] == ':' && strings.Contains(text[:min(len(text), 12)], ":k:") &&
		!strings.ContainsAny(text, " \t,;")
}

func readJSudoku(_ *codec.Input, text string) (codec.Record, error) {
	d := clues.Draft{Size: size}
	head, rest, _ := strings.Cut(text, ":k:")
	switch head + ":k:" {
	case plainHead:
	case diagonalHead:
		d.Add(rule.Diagonal, nil)
	default:
		return codec.Record{}, fmt.Errorf("JSudoku's %q is not supported", head+":k:")
	}
	words := strings.Split(strings.TrimRight(rest, ":."), ":")
	if len(words) != cellCount {
		return codec.Record{}, fmt.Errorf("JSudoku's code has %s, and needs %d",
			notation.Plural(len(words), "cell"), cellCount)
	}
	labels, sums := make([]int, cellCount), make([]int, cellCount)
	for cell, word := range words {
		number, err := strconv.ParseUint(word, 10, 16)
		if err != nil {
			return codec.Record{}, fmt.Errorf("in JSudoku's code, %s has %s, which is no cage",
				notation.CellName(cell, size), notation.Excerpt(word))
		}
		labels[cell], sums[cell] = int(number), int(number/perSum)
		if sums[cell] == 0 {
			labels[cell] = cell // lower than the label of any cage
		}
	}
	return recordOf(&d, labels, sums)
}

func appendJSudoku(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	cageOf, err := cagesOf(rec)
	if err != nil {
		return nil, err
	}
	head := plainHead
	if clues.Has(rec.Board(), rule.Diagonal) {
		head = diagonalHead
	}
	dst = append(dst, head...)
	for cell, cage := range cageOf {
		number := cell // a cage is numbered by its first cell
		if cage != nil && len(cage.Values) == 0 {
			return nil, codec.CannotHold("a cage without a sum")
		}
		if cage != nil {
			number = cage.Values[0]*perSum + slices.Min(cage.Cells)
		}
		dst = fmt.Appendf(dst, "%d:", number)
	}
	return append(dst, '\n'), nil
}
