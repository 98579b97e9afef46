package generate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
)

// parsePattern returns the size of a pattern, and the cells that it gives.
func parsePattern(text string) (size int, given []int, err error) {
	marks := []rune(strings.Join(strings.Fields(text), ""))
	size, ok := board.SizeOf(len(marks))
	if !ok {
		return 0, nil, fmt.Errorf("the pattern has %d cells, and no grid has: a 9×9 grid has 81", len(marks))
	}
	for cell, mark := range marks {
		if mark != '.' && mark != '0' {
			given = append(given, cell)
		}
	}
	if len(given) == len(marks) {
		return 0, nil, errors.New("the pattern has no blank: write . or 0 for one")
	}
	return size, given, nil
}

// setPattern also chooses the board, if there are no rules to choose it.
func (o *order) setPattern() error {
	size, given, err := parsePattern(o.Pattern)
	if err == nil && o.Rules.Size() == 0 {
		o.board, err = board.Classic(size)
	}
	switch {
	case err != nil:
		return err
	case size != o.board.Size():
		return fmt.Errorf("the pattern is %d×%[1]d, and the grid is %d×%[2]d", size, o.board.Size())
	case len(given) == 0:
		return errors.New("the pattern has no givens")
	case len(given) < o.MinClues || o.MaxClues != 0 && len(given) > o.MaxClues:
		return fmt.Errorf("the pattern has %d givens, and the order asks for another number of clues", len(given))
	}
	for _, cell := range given {
		if !slices.Contains(given, o.Symmetry.move(cell, size)) {
			return fmt.Errorf("the pattern does not have %v symmetry at %s", o.Symmetry, o.board.CellName(cell))
		}
	}
	o.pattern, o.MinClues, o.MaxClues = given, len(given), len(given)
	if o.Jigsaw || o.board.IsJigsaw() || len(o.board.Constraints()) > 0 {
		return nil
	}
	boxRows, boxCols := o.board.Box()
	return errors.Join(o.checkEmptyLines(0, boxRows), o.checkEmptyLines(size, boxCols))
}

// checkEmptyLines refuses two rows, or two columns, that have no givens and run through
// the same boxes. It takes the first of those units, and how many run through a box.
func (o *order) checkEmptyLines(first, perBox int) error {
	size := o.board.Size()
	if perBox == 1 { // in a Latin square any two lines can be swapped
		perBox = size
	}
	isGiven := func(cell int) bool { return slices.Contains(o.pattern, cell) }
	for lines := range slices.Chunk(o.board.Units()[first:first+size], perBox) {
		empty := slices.DeleteFunc(slices.Clone(lines), func(line board.Unit) bool {
			return slices.ContainsFunc(line.Cells, isGiven)
		})
		if len(empty) > 1 {
			return fmt.Errorf("no puzzle has this pattern: %v and %v are empty, so they could be swapped",
				empty[0], empty[1])
		}
	}
	return nil
}
