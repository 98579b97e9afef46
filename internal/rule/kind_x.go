package rule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
)

// X joins two cells that add up to 10.
var X = register(numeralKind("X", 10))

// numeralKind is a Roman numeral between two cells, which gives their sum.
func numeralKind(numeral string, sum int) Kind {
	return Kind{
		Name:     strings.ToLower(numeral),
		Sentence: fmt.Sprintf("Digits joined by %s add up to %d.", numeral, sum),
		Title:    numeral,
		Usage:    "Two cells side by side.",
		Cells:    two,
		Check: func(b *board.Board, c *board.Constraint) error {
			slices.Sort(c.Cells)
			if sum >= 2*b.Size() {
				return fmt.Errorf("no two digits up to %d add up to %d", b.Size(), sum)
			}
			return checkSide(b, c)
		},
		Meaning: sumRule(func(_ *board.Board, c board.Constraint) []Sum {
			return []Sum{Sum{Total: sum}.plus(1, c.Cells...)}
		}),
		Draw: func(b *board.Board, c board.Constraint) []Shape {
			return []Shape{disc(Over, border(b, c), 0.17, Paper), label(border(b, c), numeral, 0.34)}
		},
	}
}
