package rule

import (
	"errors"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
)

// LittleKiller gives the sum of a whole diagonal, whose cells lead away from the clue.
var LittleKiller = register(Kind{
	Name:      "little-killer",
	Title:     "Little killer",
	Sentence:  "A number with an arrow is the sum of that diagonal, whose digits may repeat.",
	Usage:     "A whole diagonal, from the clue inwards, and its sum.",
	Cells:     anyCells,
	Values:    one,
	IsOutside: true,
	Check: func(b *board.Board, c *board.Constraint) error {
		if !isWholeDiagonal(b, c.Cells) {
			return errors.New("its cells are not a whole diagonal, in order")
		}
		return totalOfCells.check(b, c)
	},
	Meaning: totalOfCells,
	Draw: func(b *board.Board, c board.Constraint) []Shape {
		text, centre, reach := outsideValue(b, c)
		// The number stands back, to leave room for the arrow.
		inwards := middle(b, c.Cells[0])
		way := func(length float64) Point {
			moved := outside(b, c).towards(inwards, length*reach)
			return centre.moved(moved[0]-outside(b, c)[0], moved[1]-outside(b, c)[1])
		}
		text.Points, text.Size = []Point{way(-0.4)}, 1.1*reach
		tail, tip := way(0.6), way(1.65)
		head := chevron(tail, tip, 0.3*reach)
		return []Shape{text, stroke(Over, Black, hairline, tail, tip), stroke(Over, Black, hairline, head...)}
	},
})

func isWholeDiagonal(b *board.Board, cells []int) bool {
	down, right := firstStep(b, cells)
	_, goesBack := b.Step(cells[0], -down, -right)
	if goesBack || down*down != 1 || right*right != 1 {
		return false
	}
	var diagonal []int
	for cell, ok := cells[0], true; ok; cell, ok = b.Step(cell, down, right) {
		diagonal = append(diagonal, cell)
	}
	return slices.Equal(diagonal, cells)
}
