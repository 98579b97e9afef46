package lanes

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// soloBudget is less than budget because a split costs four times as much there.
const soloBudget = budget / 2

// First is TryNode at limit 1, except that every kernel gives the same answer: that
// of the solo search. A CPU without it follows the same path in plain Go.
func (k *Kernel) First(start *Node, solution *[81]byte) (count uint64) {
	if k != portable {
		return k.TryNode(start, 1, solution)
	}
	waiting := append(make([]Node, 0, 81), *start)
	for left := soloBudget; len(waiting) > 0; {
		n := &waiting[len(waiting)-1]
		triads, alive := n.settle()
		if !alive {
			waiting = waiting[:len(waiting)-1]
			continue
		}
		box, place, isOpen := n.bestCell(&triads)
		if !isOpen {
			for cell := range solution {
				solution[cell] = symbolOf[*n.cell(cell)]
			}
			return 1
		}
		left--
		if left < 0 {
			return Unsettled
		}
		child, options := *n, n[box][place]
		child.exclude(box, place, options&(options-1))
		n.exclude(box, place, options&-options)
		waiting = append(waiting, child)
	}
	return 0
}

type boxTriads struct{ rows, cols [3]uint16 }

func triadsOf(cells *[9]uint16) (t boxTriads) {
	for place, cell := range cells {
		t.rows[place/3] |= cell
		t.cols[place%3] |= cell
	}
	return t
}

// settle sweeps all boxes at once until their triads stay the same.
func (n *Node) settle() (triads [9]boxTriads, alive bool) {
	for {
		before := triads
		for box := range n {
			triads[box] = triadsOf(&n[box])
		}
		if triads == before {
			return triads, triads[0] != boxTriads{}
		}
		for box := range n {
			if !n.deduce(box, &triads) {
				return triads, false
			}
		}
	}
}

func (n *Node) deduce(box int, triads *[9]boxTriads) (alive bool) {
	allowed := func(p, q *[3]uint16, line int) uint16 {
		a, b := (line+1)%3, (line+2)%3
		return p[a]&q[b] | p[b]&q[a]
	}
	cells, others := &n[box], layout.Neighbours(box)
	var some, several, placed, left uint16
	for place := range cells {
		cells[place] &= allowed(&triads[others[0]].rows, &triads[others[1]].rows, place/3) &
			allowed(&triads[others[2]].cols, &triads[others[3]].cols, place%3)
		several |= some & cells[place]
		some |= cells[place]
	}
	for place, cell := range cells {
		if cell&^several != 0 {
			cells[place] &^= several
		}
		if bits.OnesCount16(cells[place]) == 1 {
			placed |= cells[place]
		}
	}
	for place, cell := range cells {
		if bits.OnesCount16(cell) > 1 {
			cells[place] &^= placed
		}
		if cells[place] == 0 {
			return false
		}
		left |= cells[place]
	}
	return left == layout.AllDigits
}

// bestCell returns the last of the cells with the best score (see
// layout.LoosePenalty), and whether any cell is open.
func (n *Node) bestCell(triads *[9]boxTriads) (bestBox, bestPlace int, isOpen bool) {
	var open [9]boxTriads // counts, not digits
	for box := range n {
		for place, cell := range &n[box] {
			if cell&(cell-1) != 0 {
				open[box].rows[place/3]++
				open[box].cols[place%3]++
			}
		}
	}
	var best uint16
	for box := range n {
		o := layout.Neighbours(box)
		for place, cell := range &n[box] {
			if cell&(cell-1) == 0 {
				continue
			}
			row, col := place/3, place%3
			inBox := open[box].rows[0] + open[box].rows[1] + open[box].rows[2]
			inLines := open[o[0]].rows[row] + open[o[1]].rows[row] + open[o[2]].cols[col] + open[o[3]].cols[col]
			score := 2*uint16(layout.Urgency[bits.OnesCount16(cell)]) + inBox + inLines
			inRow := triads[o[0]].rows[row] | triads[o[1]].rows[row]
			inCol := triads[o[2]].cols[col] | triads[o[3]].cols[col]
			if cell&^(inRow&inCol) != 0 {
				score -= layout.LoosePenalty
			}
			if score >= best {
				best, bestBox, bestPlace = score, box, place
			}
		}
	}
	return bestBox, bestPlace, best > 0
}
