package rule

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/board"
)

// WhiteDot joins two cells whose digits differ by 1, or by its value.
var WhiteDot = register(Kind{
	Name:     "white-dot",
	Title:    "White dot",
	Aliases:  []string{"white", "difference"},
	Sentence: "Digits joined by a white dot differ by 1.",
	Rider:    "If it is marked {number}, they differ by {number}.",
	Usage:    "Two cells side by side, and any difference other than 1.",
	Cells:    two,
	Values:   optional,
	Check: func(b *board.Board, c *board.Constraint) error {
		slices.Sort(c.Cells)
		dropUsualValue(c, 1)
		return cmp.Or(checkSide(b, c), checkValues(c, "the difference", 1, b.Size()-1))
	},
	Meaning: pairRule{alongLine, fitsWhiteDot},
	Draw:    func(b *board.Board, c board.Constraint) []Shape { return drawDot(b, c, Paper, Black) },
})

func fitsWhiteDot(c board.Constraint, first, second int) bool {
	return distance(first, second) == valueOr(c, 1)
}

func drawDot(b *board.Board, c board.Constraint, fill, letters Ink) []Shape {
	dot := ring(Over, border(b, c), 0.12, Black)
	dot.Fill = fill
	if len(c.Values) == 0 {
		return []Shape{dot}
	}
	dot.Radius = 0.17
	text := label(border(b, c), strconv.Itoa(c.Values[0]), 0.24)
	text.Fill = letters
	return []Shape{dot, text}
}
