package lanes

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// The portable kernel chooses a cell by a part of the score that internal/_asm/lanes/choose.go
// explains, and only among the cells that have fewest candidates.

// signWorth is what a good sign adds to a score, in open peers.
const signWorth = 4

// cellSet has a bit for each cell in box order: two bands, then the third.
type cellSet [2]uint64

const cellsInFirstWord = 54

// kindOf has, for a mask of candidates, isOpen if there are several and also isPair if there are just two.
var kindOf = func() (kinds [layout.AllDigits + 1]uint64) {
	for mask := range kinds {
		switch bits.OnesCount(uint(mask)) {
		case 0, 1:
		case 2:
			kinds[mask] = isOpen | isPair
		default:
			kinds[mask] = isOpen
		}
	}
	return kinds
}()

const isOpen, isPair = 1, 1 << 32

// survey is save, and also returns the cells that are open and those with two candidates.
func (g *wordGrid) survey(l wordLane, n *Node) (open, pairs cellSet) {
	var bands [3]uint64
	for box := len(g) - 1; box >= 0; box-- {
		c, to := &g[box].cells, &n[box]
		saveCell := func(place int) uint64 {
			digits := l.get(c[place])
			to[place] = digits
			return kindOf[digits&layout.AllDigits]
		}
		saveRow := func(row int) uint64 { return saveCell(3*row) + 2*saveCell(3*row+1) + 4*saveCell(3*row+2) }
		band := &bands[uint(box)/3]
		*band = *band<<9 + saveRow(0) + saveRow(1)<<3 + saveRow(2)<<6
	}
	const low = isPair - 1
	open = cellSet{bands[0]&low | bands[1]&low<<27, bands[2] & low}
	pairs = cellSet{bands[0]>>32 | bands[1]>>32<<27, bands[2] >> 32}
	return open, pairs
}

// tightest returns the open cells with fewest candidates.
func tightest(n *Node) cellSet {
	var byCount [10]cellSet
	for box := range n {
		for place, digits := range &n[box] {
			byCount[bits.OnesCount16(digits)][box/6] |= 1 << (9*(box%6) + place)
		}
	}
	for _, cells := range byCount[2:] {
		if cells != (cellSet{}) {
			return cells
		}
	}
	return cellSet{}
}

// firstPair returns the first cell with two candidates, or -1.
func firstPair(n *Node) int {
	for box := range n {
		for place, digits := range &n[box] {
			if kindOf[digits&layout.AllDigits]&isPair != 0 {
				return 9*box + place
			}
		}
	}
	return -1
}

// cellView is what the score of one cell depends on.
type cellView struct {
	peers        cellSet // those beyond its own triads
	cell         *uint64
	beside       [4]*uint64 // the other cells of its triads
	inRow, inCol [2]*uint64 // the triads of its lines in other boxes
}

// cellViews is indexed in box order.
type cellViews [81]cellView

func (v *cellViews) link(g *wordGrid) {
	for i := range v {
		b, row, col := &g[i/9], i%9/3, i%3
		at := func(row, col int) *uint64 { return &b.cells[row%3*3+col%3] }
		v[i] = cellView{
			cell:   at(row, col),
			beside: [4]*uint64{at(row, col+1), at(row, col+2), at(row+1, col), at(row+2, col)},
			inRow:  [2]*uint64{&b.band[0].rows[row], &b.band[1].rows[row]},
			inCol:  [2]*uint64{&b.stack[0].cols[col], &b.stack[1].cols[col]},
		}
		for j := range v {
			x, y := layout.BoxOrder(i), layout.BoxOrder(j)
			inBox, inLine := i/9 == j/9, x/9 == y/9 || x%9 == y%9
			if inBox != inLine {
				v[i].peers[j/cellsInFirstWord] |= 1 << (j % cellsInFirstWord)
			}
		}
	}
}

// best returns, of some cells with equally many candidates, the one with the best score.
func (v *cellViews) best(l wordLane, choices, open cellSet) int {
	best, lane := uint64(0), l.mask()
	// Branches here would be missed half the time.
	ifNone := func(digits uint64) uint64 { return (digits - 1) >> 63 * signWorth }
	for word, cells := range choices {
		for ; cells != 0; cells &= cells - 1 {
			i := word*cellsInFirstWord + bits.TrailingZeros64(cells)
			at := &v[i]
			digits := *at.cell & lane
			spread := digits & (*at.inRow[0] | *at.inRow[1]) & (*at.inCol[0] | *at.inCol[1])
			alone := spread &^ (*at.beside[0] | *at.beside[1] | *at.beside[2] | *at.beside[3])
			score := uint64(bits.OnesCount64(at.peers[0]&open[0]) + bits.OnesCount64(at.peers[1]&open[1]))
			score += ifNone(digits^spread) + signWorth - ifNone(alone)
			best = max(best, score<<7|uint64(i))
		}
	}
	return int(best & 127)
}
