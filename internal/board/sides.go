package board

import "slices"

// Offset is a move across the board.
type Offset struct{ Down, Right int }

// Sides are the moves to the cells that share a side with one, clockwise from the top.
// The puzzles of a seed depend on that order.
var Sides = [4]Offset{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

// Beside returns the cells that share a side with one, in the order of [Sides].
func (b *Board) Beside(cell int) []int {
	cells := make([]int, 0, len(Sides))
	for _, side := range Sides {
		if other, ok := b.Step(cell, side.Down, side.Right); ok {
			cells = append(cells, other)
		}
	}
	return cells
}

// IsInOnePiece reports whether the cells of a region are all joined by their sides. It
// takes any layout of the board's size, and one cell of the region.
func (b *Board) IsInOnePiece(layout Layout, cell int) bool {
	piece := append(make([]int, 0, MaxSize), cell)
	for i := 0; i < len(piece); i++ {
		for _, next := range b.Beside(piece[i]) {
			if layout[next] == layout[cell] && !slices.Contains(piece, next) {
				piece = append(piece, next)
			}
		}
	}
	return len(piece) == b.Size()
}

// IsJigsaw reports whether the board has regions in place of boxes.
func (b *Board) IsJigsaw() bool { return b.boxRows == 0 }
