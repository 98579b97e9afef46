package lanes

import "github.com/sudoku/sudoku/internal/solve/lanes/layout"

// wordLane is one lane of a word. It moves digits in and out by multiplying, which
// on many CPUs is quicker than shifting by a variable.
type wordLane struct {
	one   uint64 // its lowest bit
	toTop uint64 // the factor that takes its digits to the top of the word
}

func wordLaneOf(index int) wordLane {
	return wordLane{one: 1 << (index * laneBits), toTop: 1 << (64 - 9 - index*laneBits)}
}

func (l wordLane) flag() uint64               { return l.one << 9 }
func (l wordLane) mask() uint64               { return l.one * layout.AllDigits }
func (l wordLane) getWide(word uint64) uint64 { return word * l.toTop >> (64 - 9) }
func (l wordLane) get(word uint64) uint16     { return uint16(l.getWide(word)) }
func (l wordLane) put(digits uint16) uint64   { return uint64(digits) * l.one }

// load puts a node in a lane.
func (g *wordGrid) load(l wordLane, n *Node) {
	others := ^l.mask()
	for box := range g {
		b, from := &g[box], &n[box]
		var col0, col1, col2 uint64
		loadRow := func(row int) {
			c := (*[3]uint64)(b.cells[3*row:])
			x := c[0]&others | l.put(from[3*row])
			y := c[1]&others | l.put(from[3*row+1])
			z := c[2]&others | l.put(from[3*row+2])
			c[0], c[1], c[2], b.rows[row] = x, y, z, x|y|z
			col0, col1, col2 = col0|x, col1|y, col2|z
		}
		loadRow(0)
		loadRow(1)
		loadRow(2)
		b.cols[0], b.cols[1], b.cols[2] = col0, col1, col2
		b.placed &= others
	}
}

// save takes a copy of the node in a lane.
func (g *wordGrid) save(l wordLane, n *Node) {
	for box := range g {
		c, to := &g[box].cells, &n[box]
		to[0], to[1], to[2] = l.get(c[0]), l.get(c[1]), l.get(c[2])
		to[3], to[4], to[5] = l.get(c[3]), l.get(c[4]), l.get(c[5])
		to[6], to[7], to[8] = l.get(c[6]), l.get(c[7]), l.get(c[8])
	}
}

// place puts a digit in a cell, and takes it from the rest of the box at once.
func (g *wordGrid) place(l wordLane, box, place int, digit uint16) {
	b, keep := &g[box], ^l.put(digit)
	c := &b.cells
	for i := range c {
		c[i] &= keep
	}
	c[place] = c[place]&^l.mask() | l.put(digit)
	b.rows = [3]uint64{c[0] | c[1] | c[2], c[3] | c[4] | c[5], c[6] | c[7] | c[8]}
	b.cols = [3]uint64{c[0] | c[3] | c[6], c[1] | c[4] | c[7], c[2] | c[5] | c[8]}
}

// exclude takes digits from a cell. If that leaves one, the rest of the box loses it.
func (n *Node) exclude(box, place int, digits uint16) {
	rest := n[box][place] &^ digits
	if rest&(rest-1) == 0 {
		for i := range n[box] {
			n[box][i] &^= rest
		}
	}
	n[box][place] = rest
}

func (g *wordGrid) spell(l wordLane, solution *[81]byte) {
	for box := range g {
		c, to := &g[box].cells, textOfBox(solution, box)
		spell(to, 0, l.get(c[0]), l.get(c[1]), l.get(c[2]))
		spell(to, 1, l.get(c[3]), l.get(c[4]), l.get(c[5]))
		spell(to, 2, l.get(c[6]), l.get(c[7]), l.get(c[8]))
	}
}
