package lanes

import (
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// Node is a point in a search: the candidates of each cell, by box and then by
// place in the box. Digit d is bit d-1.
type Node [9][9]uint16

// corners is the first cell of each box, in reading order.
var corners = [9]uint8{0, 3, 6, 27, 30, 33, 54, 57, 60}

// NodeOf returns the node for a classic 9×9 problem.
func NodeOf(p board.Problem) (n Node) {
	for box, corner := range corners {
		from, to := (*[21]board.Digits)(p.Candidates[corner:]), &n[box]
		to[0], to[1], to[2] = uint16(from[0]), uint16(from[1]), uint16(from[2])
		to[3], to[4], to[5] = uint16(from[9]), uint16(from[10]), uint16(from[11])
		to[6], to[7], to[8] = uint16(from[18]), uint16(from[19]), uint16(from[20])
	}
	return n
}

// Problem is the inverse of NodeOf.
func (n *Node) Problem() board.Problem {
	candidates := make([]board.Digits, 81)
	for cell := range candidates {
		candidates[cell] = board.Digits(*n.cell(cell))
	}
	return board.Problem{Board: board.Classic9(), Candidates: candidates}
}

// cell takes an index in reading order.
func (n *Node) cell(cell int) *uint16 {
	i := layout.BoxOrder(cell)
	return &n[i/9][i%9]
}

// boxText is the stretch of a line that holds a box: its rows start at 0, 9 and 18.
type boxText = [21]byte

func textOfBox(line *[81]byte, box int) *boxText {
	return (*boxText)(line[corners[box]:])
}

// meaning has a digit's mask in its low half, and for a blank, all the digits in
// its high half.
var meaning = [256]uint32{
	'1': 1, 2, 4, 8, 16, 32, 64, 128, 256,
	'.': layout.AllDigits << 16, '0': layout.AllDigits << 16, '_': layout.AllDigits << 16,
}

// Parse sets a node from a puzzle's symbols. A blank gets the digits that its box
// lacks. A box with a digit given twice gets an empty cell: sweeps are slow to
// notice that fault.
func (n *Node) Parse(puzzle *[81]byte) {
	for box := range n {
		t, to := textOfBox(puzzle, box), &n[box]
		a, b, c := meaning[t[0]], meaning[t[1]], meaning[t[2]]
		d, e, f := meaning[t[9]], meaning[t[10]], meaning[t[11]]
		g, h, i := meaning[t[18]], meaning[t[19]], meaning[t[20]]
		given := a | b | c | d | e | f | g | h | i
		fill := func(cell uint32) uint16 { return uint16(cell | cell>>16&^given) }
		to[0], to[1], to[2] = fill(a), fill(b), fill(c)
		to[3], to[4], to[5] = fill(d), fill(e), fill(f)
		to[6], to[7], to[8] = fill(g), fill(h), fill(i)
		if uint16(a+b+c+d+e+f+g+h+i) != uint16(given) {
			to[0] = 0
		}
	}
}

// symbolOf is indexed by a mask of one digit.
var symbolOf = [layout.AllDigits + 1]byte{1: '1', 2: '2', 4: '3', 8: '4', 16: '5', 32: '6', 64: '7', 128: '8', 256: '9'}

// spell writes the symbols of one row of a solved box.
func spell(to *boxText, row int, a, b, c uint16) {
	const all = layout.AllDigits
	to[9*row], to[9*row+1], to[9*row+2] = symbolOf[a&all], symbolOf[b&all], symbolOf[c&all]
}
