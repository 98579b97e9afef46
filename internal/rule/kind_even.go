package rule

import "github.com/sudoku/sudoku/internal/board"

// Even marks a cell that holds an even digit.
var Even = register(Kind{
	Name:     "even",
	Title:    "Even",
	Sentence: "A grey square holds an even digit.",
	Usage:    "The cell.",
	Cells:    anyCells,
	PerCell:  true,
	Meaning:  digitRule(func(board.Constraint) board.Digits { return ^oddDigits }),
	Draw: func(b *board.Board, c board.Constraint) []Shape {
		return []Shape{polygon(Under, Silver, square(middle(b, c.Cells[0]), 0.35)...)}
	},
})
