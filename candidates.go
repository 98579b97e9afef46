package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
)

// Candidates is a set of digits for each cell of a grid: pencil marks. Values
// can be compared with ==. The zero Candidates has no cells.
type Candidates board.PackedSets

// NewCandidates returns the candidates with these digits for each cell, in
// reading order. The size comes from the number of cells.
func NewCandidates(cells [][]int) (Candidates, error) {
	size, ok := board.SizeOf(len(cells))
	if !ok {
		return Candidates{}, cellCountError(len(cells))
	}
	sets := make([]board.Digits, len(cells))
	for cell, digits := range cells {
		for _, digit := range digits {
			if digit < 1 || digit > size {
				return Candidates{}, digitError(cell, digit, size)
			}
			sets[cell] |= board.Only(digit)
		}
	}
	return Candidates(board.Pack(sets)), nil
}

// ParseCandidates reads the sukaku form: each cell in reading order has a slot
// for each digit, which holds that digit or a blank. A 9×9 grid has 729 slots.
// The symbols are those of [ParseGrid], and white space is skipped.
func ParseCandidates(s string) (Candidates, error) {
	slots := []rune(strings.Join(strings.Fields(s), ""))
	size := board.MinSize
	for size < board.MaxSize && size*size*size < len(slots) {
		size++
	}
	if size*size*size != len(slots) {
		return Candidates{}, fmt.Errorf("found %d candidate slots: a 9×9 grid has 729, nine for each cell", len(slots))
	}
	sets := make([]board.Digits, size*size)
	for slot, symbol := range slots {
		cell, want := slot/size, slot%size+1
		switch digit, ok := board.DigitOf(symbol); {
		case digit == want:
			sets[cell] |= board.Only(digit)
		case !ok || digit != 0:
			return Candidates{}, fmt.Errorf("%v: %+q is in the slot for %c",
				cellAt(cell, size), symbol, board.Symbol(want))
		}
	}
	return Candidates(board.Pack(sets)), nil
}

// Size returns the number of rows.
func (c Candidates) Size() int {
	size, _ := board.SizeOf(board.PackedSets(c).Len())
	return size
}

// IsZero reports whether c is the zero Candidates, which has no cells.
func (c Candidates) IsZero() bool { return c == Candidates{} }

// At returns the candidates of a cell in rising order. It panics if the cell is
// outside the grid.
func (c Candidates) At(row, col int) []int {
	return slices.Collect(board.PackedSets(c).At(indexOf(row, col, c.Size())).All())
}

// String returns the form that [ParseCandidates] reads, with '.' for a blank.
func (c Candidates) String() string {
	var text strings.Builder
	size := c.Size()
	for _, set := range board.SetsOf(c) {
		for digit := 1; digit <= size; digit++ {
			if set.Has(digit) {
				text.WriteByte(board.Symbol(digit))
			} else {
				text.WriteByte(board.Blank)
			}
		}
	}
	return text.String()
}

// MarshalText returns what String returns. The error is always nil.
func (c Candidates) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what [ParseCandidates] reads. Empty text is the zero
// Candidates.
func (c *Candidates) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*c = Candidates{}
		return nil
	}
	parsed, err := ParseCandidates(string(text))
	if err == nil {
		*c = parsed
	}
	return err
}
