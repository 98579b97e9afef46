package lanes

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// The portable kernel chooses a cell by a part of the score that internal/_asm/lanes/choose.go
// explains. It scores cells one at a time, so it looks only at those that have few candidates.
const (
	// These are in open peers.
	signWorth, candidateCost = 4, 6

	// With so many cells that have two candidates, one that has three is seldom better.
	enoughPairs = 5

	indexBits = 7
)

// cellSet has a bit for each cell in box order: two bands, then the third.
type cellSet [2]uint64

const cellsInFirstWord = 54

func (s cellSet) len() int { return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) }

// The kinds of open cell. Each has its bits in the halves of a word, so that both
// can be gathered at once.
const (
	isPair   = 1
	isTriple = 1 << 32
	isLarger = isPair | isTriple
)

// kindOf is indexed by a mask of candidates.
var kindOf = func() (kinds [layout.AllDigits + 1]uint64) {
	byCount := [...]uint64{2: isPair, 3: isTriple, 4: isLarger}
	for mask := range kinds {
		kinds[mask] = byCount[min(bits.OnesCount(uint(mask)), 4)]
	}
	return kinds
}()

// survey is save, and also returns the cells that are open, and those with two and three candidates.
func (g *wordGrid) survey(l wordLane, n *Node) (open, pairs, triples cellSet) {
	var bands [3]uint64
	for box := len(g) - 1; box >= 0; box-- {
		c, to := &g[box].cells, &n[box]
		saveCell := func(place int) uint64 {
			digits := l.getWide(c[place])
			to[place] = uint16(digits)
			return kindOf[digits]
		}
		saveRow := func(row int) uint64 { return saveCell(3*row) + 2*saveCell(3*row+1) + 4*saveCell(3*row+2) }
		band := &bands[uint(box)/3]
		*band = *band<<9 + saveRow(0) + saveRow(1)<<3 + saveRow(2)<<6
	}
	const half = isTriple - 1
	low := cellSet{bands[0]&half | bands[1]&half<<27, bands[2] & half}
	high := cellSet{bands[0]>>32 | bands[1]>>32<<27, bands[2] >> 32}
	for i := range low {
		open[i], pairs[i], triples[i] = low[i]|high[i], low[i]&^high[i], high[i]&^low[i]
	}
	return open, pairs, triples
}

// saveAndChoose copies the node in a lane, and returns the cell to split it on, in box order.
func (s *portableSearch) saveAndChoose(l wordLane, n *Node) int {
	if s.ledger.solutionsAbound() {
		s.grid.save(l, n)
		if cell := s.grid.firstPair(l, n); cell >= 0 {
			return cell
		}
	}
	open, pairs, triples := s.grid.survey(l, n)
	var key uint64
	if pairs != (cellSet{}) {
		key = s.views.bestKey(l, pairs, open) + candidateCost<<indexBits
	} else if triples == (cellSet{}) {
		key = s.views.bestKey(l, tightest(n), open)
	}
	if pairs.len() < enoughPairs {
		key = max(key, s.views.bestKey(l, triples, open))
	}
	return int(key % (1 << indexBits))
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

// firstPair returns the first cell with two candidates of the node that was saved from a lane, or -1.
func (g *wordGrid) firstPair(l wordLane, n *Node) int {
	for box := range n {
		if l.get(g[box].placed) == layout.AllDigits {
			continue
		}
		for place, digits := range &n[box] {
			if kindOf[digits&layout.AllDigits] == isPair {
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

// bestKey returns the best score, above its cell, of some cells with equally many candidates.
func (v *cellViews) bestKey(l wordLane, choices, open cellSet) (best uint64) {
	lane := l.mask()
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
			best = max(best, score<<indexBits|uint64(i))
		}
	}
	return best
}
