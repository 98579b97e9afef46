package rule

import (
	"cmp"

	"github.com/sudoku/sudoku/internal/board"
)

// Whisper is a line whose neighbours differ by at least its value. Without one, that is
// half the size, rounded up.
var Whisper = register(Kind{
	Name:     "whisper",
	Title:    "Whisper",
	Aliases:  []string{"whispers", "german-whisper"},
	Sentence: "Neighbours on a plain line differ by at least half the grid’s size: by 5 or more in a 9×9.",
	Rider:    "On a line marked {number}, they differ by at least {number}.",
	Usage:    "The line, and any gap other than half the size.",
	Cells:    atLeast(2),
	Values:   optional,
	Check: func(b *board.Board, c *board.Constraint) error {
		c.Values = []int{valueOr(*c, (b.Size()+1)/2)}
		return cmp.Or(checkLine(b, c), checkValues(c, "the gap", 1, b.Size()-1))
	},
	Meaning: pairRule{alongLine, func(c board.Constraint, first, second int) bool {
		return distance(first, second) >= c.Values[0]
	}},
	Draw: func(b *board.Board, c board.Constraint) []Shape {
		return append([]Shape{line(b, c.Cells, Green, 0.2)}, valueOnLine(b, c, Green)...)
	},
})
