package rule

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
)

// BlackDot joins two cells of which one holds twice the other's digit, or its value times.
var BlackDot = register(Kind{
	Name:     "black-dot",
	Title:    "Black dot",
	Aliases:  []string{"black", "ratio"},
	Sentence: "Of two digits joined by a black dot, one is twice the other.",
	Rider:    "If it is marked {number}, one is {number} times the other.",
	Usage:    "Two cells side by side, and any ratio other than 2.",
	Cells:    two,
	Values:   optional,
	Check: func(b *board.Board, c *board.Constraint) error {
		slices.Sort(c.Cells)
		dropUsualValue(c, 2)
		return cmp.Or(checkSide(b, c), checkValues(c, "the ratio", 2, b.Size()))
	},
	Meaning: pairRule{alongLine, fitsBlackDot},
	Draw:    func(b *board.Board, c board.Constraint) []Shape { return drawDot(b, c, Black, Paper) },
})

func fitsBlackDot(c board.Constraint, first, second int) bool {
	return max(first, second) == valueOr(c, 2)*min(first, second)
}
