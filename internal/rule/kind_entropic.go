package rule

import "github.com/sudoku/sudoku/internal/board"

// Entropic is a line on which any three cells in a row hold a low, a middle and a high digit.
var Entropic = register(Kind{
	Name:     "entropic",
	Title:    "Entropic line",
	Aliases:  []string{"entropic-line"},
	Sentence: "Any three cells in a row on a beaded line hold a low, a middle and a high digit.",
	Usage:    "The line, from end to end.",
	Cells:    atLeast(2),
	Check:    checkLine,
	Meaning: cycleRule(func(b *board.Board, _ board.Constraint) (int, func(int) int) {
		third := (b.Size() + 1) / 3 // as many digits are low as are high
		return 3, func(digit int) int {
			switch {
			case digit <= third:
				return 0
			case digit <= b.Size()-third:
				return 1
			}
			return 2
		}
	}),
	Draw: func(b *board.Board, c board.Constraint) []Shape {
		shapes := []Shape{line(b, c.Cells, Orange, 0.07)}
		for _, pair := range alongLine(b, c) {
			from, to := middle(b, pair[0]), middle(b, pair[1])
			near, far := from.towards(to, 0.33), to.towards(from, 0.33)
			shapes = append(shapes, disc(Under, near, 0.12, Orange), disc(Under, far, 0.12, Orange))
		}
		return shapes
	},
})

// cycleRule puts the digits in classes, and means that no class repeats within as many
// cells of a line as there are classes.
type cycleRule func(*board.Board, board.Constraint) (classes int, classOf func(digit int) int)

func (r cycleRule) Holds(b *board.Board, c board.Constraint, grid []uint8) bool {
	classes, classOf := r(b, c)
	for steps := 1; steps < classes; steps++ {
		for _, pair := range pairsApart(c.Cells, steps) {
			if classOf(int(grid[pair[0]])) == classOf(int(grid[pair[1]])) {
				return false
			}
		}
	}
	return true
}

// AddTo also states what follows: the classes come round in a fixed order.
func (r cycleRule) AddTo(m *Model, c board.Constraint) {
	classes, classOf := r(m.Board, c)
	for steps := 1; steps <= classes; steps++ {
		m.relate(pairsApart(c.Cells, steps), func(first, second int) bool {
			return (classOf(first) == classOf(second)) == (steps == classes)
		})
	}
}
