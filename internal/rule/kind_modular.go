package rule

import (
	"cmp"

	"github.com/sudoku/sudoku/internal/board"
)

// Modular is a line on which any three cells in a row differ modulo 3. A value changes the 3.
var Modular = register(Kind{
	Name:     "modular",
	Title:    "Modular line",
	Aliases:  []string{"modular-line"},
	Sentence: "Any three cells in a row on a dash-dot line leave different remainders when divided by 3.",
	Rider:    "On a line marked {number}, any {number} cells do when divided by {number}.",
	Usage:    "The line, and any modulus other than 3.",
	Cells:    atLeast(2),
	Values:   optional,
	Check: func(b *board.Board, c *board.Constraint) error {
		dropUsualValue(c, 3)
		return cmp.Or(checkLine(b, c), checkValues(c, "the modulus", 2, b.Size()))
	},
	Meaning: cycleRule(func(_ *board.Board, c board.Constraint) (int, func(int) int) {
		modulus := valueOr(c, 3)
		return modulus, func(digit int) int { return digit % modulus }
	}),
	Draw: func(b *board.Board, c board.Constraint) []Shape {
		return append(dashedLine(b, c.Cells, Blue, 0.12, 0.36, 0.1, 0.1, 0.1), valueOnLine(b, c, Blue)...)
	},
})
