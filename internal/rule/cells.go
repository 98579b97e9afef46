package rule

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
)

// This file has what the kinds ask about the cells of a clue.

// stepBetween returns the rows down and the columns right from one cell to another.
func stepBetween(b *board.Board, from, to int) (down, right int) {
	return to/b.Size() - from/b.Size(), to%b.Size() - from%b.Size()
}

// firstStep returns the direction in which the cells of an outside clue lead. A corner
// gets one in which it is a diagonal by itself.
func firstStep(b *board.Board, cells []int) (down, right int) {
	switch {
	case len(cells) > 1:
		return stepBetween(b, cells[0], cells[1])
	case cells[0] == 0 || cells[0] == b.Cells()-1:
		return 1, -1
	}
	return 1, 1
}

// touch reports whether two cells share a side or a corner.
func touch(b *board.Board, cell, other int) bool {
	down, right := stepBetween(b, cell, other)
	return max(down*down, right*right) == 1
}

// unmarkedSides returns the pairs of side neighbours that have no clue of some kinds.
func unmarkedSides(b *board.Board, marks ...*Kind) (pairs [][2]int) {
	marked := map[[2]int]bool{}
	for _, c := range b.Clues() {
		if slices.Contains(marks, KindOf(c)) {
			marked[[2]int(c.Cells)] = true
		}
	}
	for cell := range b.Cells() {
		for _, other := range b.Beside(cell) {
			if pair := [2]int{cell, other}; cell < other && !marked[pair] {
				pairs = append(pairs, pair)
			}
		}
	}
	return pairs
}

// alongLine returns each cell of a clue with the next.
func alongLine(_ *board.Board, c board.Constraint) [][2]int { return pairsApart(c.Cells, 1) }

func pairsApart(line []int, steps int) (pairs [][2]int) {
	for i := steps; i < len(line); i++ {
		pairs = append(pairs, [2]int{line[i-steps], line[i]})
	}
	return pairs
}

// fromBothEnds returns the first cell of a line with the last, and so on inwards.
func fromBothEnds(_ *board.Board, c board.Constraint) (pairs [][2]int) {
	for i := range len(c.Cells) / 2 {
		pairs = append(pairs, [2]int{c.Cells[i], c.Cells[len(c.Cells)-1-i]})
	}
	return pairs
}

// checkLine requires each cell to touch the one before it.
func checkLine(b *board.Board, c *board.Constraint) error {
	for _, pair := range alongLine(b, *c) {
		if !touch(b, pair[0], pair[1]) {
			return fmt.Errorf("the line breaks between %s and %s", b.CellName(pair[0]), b.CellName(pair[1]))
		}
	}
	return nil
}

// checkBranchingLine requires each cell to touch some cell before it.
func checkBranchingLine(b *board.Board, c *board.Constraint) error {
	for i := 1; i < len(c.Cells); i++ {
		if joinOf(b, c.Cells, i) < 0 {
			return fmt.Errorf("the line breaks before %s", b.CellName(c.Cells[i]))
		}
	}
	return nil
}

// joinOf returns the index of the latest earlier cell of a line that touches cell i, or -1.
func joinOf(b *board.Board, line []int, i int) int {
	earlier := i - 1
	for earlier >= 0 && !touch(b, line[earlier], line[i]) {
		earlier--
	}
	return earlier
}

// checkNoCellTwice refuses a clue that names a cell twice.
func checkNoCellTwice(b *board.Board, c *board.Constraint) error {
	for i, cell := range c.Cells {
		if slices.Contains(c.Cells[:i], cell) {
			return fmt.Errorf("%s is named twice", b.CellName(cell))
		}
	}
	return nil
}

// checkDistinct requires cells that can all hold different digits.
func checkDistinct(b *board.Board, c *board.Constraint) error {
	if len(c.Cells) > b.Size() {
		return fmt.Errorf("%d cells cannot hold different digits up to %d", len(c.Cells), b.Size())
	}
	return checkNoCellTwice(b, c)
}

func addDistinct(b *board.Builder, c board.Constraint) error {
	b.AddDistinct(c.Cells)
	return nil
}

// checkSide requires two cells that share a side.
func checkSide(b *board.Board, c *board.Constraint) error {
	if !slices.Contains(b.Beside(c.Cells[0]), c.Cells[1]) {
		return errors.New("its cells do not share a side")
	}
	return nil
}

// checkWholeLine requires a row or a column, from one end to the other.
func checkWholeLine(b *board.Board, c *board.Constraint) error {
	rising := slices.Clone(c.Cells)
	if rising[0] > rising[len(rising)-1] {
		slices.Reverse(rising)
	}
	isLine := func(unit board.Unit) bool { return slices.Equal(unit.Cells, rising) }
	if !slices.ContainsFunc(b.Units()[:2*b.Size()], isLine) {
		return errors.New("its cells are not a whole row or column, in order")
	}
	return nil
}

// checkValues requires a clue's values to lie in a range.
func checkValues(c *board.Constraint, what string, least, most int) error {
	for _, value := range c.Values {
		if value < least || value > most {
			return fmt.Errorf("%s must be from %d to %d", what, least, most)
		}
	}
	return nil
}

// valueOr returns a clue's value, or the usual one if it has none.
func valueOr(c board.Constraint, usual int) int {
	if len(c.Values) == 0 {
		return usual
	}
	return c.Values[0]
}

// dropUsualValue takes away a value that goes without saying.
func dropUsualValue(c *board.Constraint, usual int) {
	if valueOr(*c, usual) == usual {
		c.Values = nil
	}
}
