package lanes

import "github.com/sudoku/sudoku/internal/solve/lanes/layout"

// The portable kernel packs six lanes of ten bits into a uint64: nine candidates,
// and above them a flag that catches a carry. A set of lanes is a word of flags.
const (
	laneCount = 6
	laneBits  = 10

	laneOnes   uint64 = 1 | 1<<10 | 1<<20 | 1<<30 | 1<<40 | 1<<50
	laneDigits        = laneOnes * layout.AllDigits
	laneFlags         = laneOnes << 9
)

// wordBox is layout.Box in words.
type wordBox struct {
	cells      [9]uint64
	rows, cols [3]uint64
	placed     uint64 // the digits placed after the last sweep

	singles     [9]uint64 // scratch, which would be cleared each time if it were local
	band, stack [2]*wordBox
}

// wordGrid is a node in each lane.
type wordGrid [9]wordBox

func (g *wordGrid) link() {
	for box := range g {
		n := layout.Neighbours(box)
		g[box].band, g[box].stack = [2]*wordBox{&g[n[0]], &g[n[1]]}, [2]*wordBox{&g[n[2]], &g[n[3]]}
	}
}

// sweep makes one pass of the deductions that _asm/lanes/deduce.go explains.
func (g *wordGrid) sweep() (alive, solved, changed uint64) {
	alive, solved = laneFlags, laneDigits
	for visit, box := range &layout.SweepOrder {
		b := &g[box]
		ok, placed := b.deduce(masks{laneDigits, laneOnes})
		alive &= ok
		solved &= placed
		if visit >= 3 { // the later rounds have already drawn on what the first found
			changed |= placed ^ b.placed
		}
		b.placed = placed
	}
	return alive, (solved + laneOnes) & laneFlags, (changed + laneDigits) & laneFlags
}

// masks carries two constants as arguments, so that they stay in registers: the
// compiler would load a 64-bit constant anew at each use.
type masks struct{ digits, ones uint64 }

// ifEmpty returns all nine digits in the lanes where v has none, and in the others
// only the flag. Adding all the digits carries into the flag unless v is empty.
func (m masks) ifEmpty(v uint64) uint64 { return (v+m.digits)>>9&m.ones + m.digits }

// hidden reduces a cell to those of its digits that are in once, if it has any.
func (m masks) hidden(cell, once uint64) uint64 { return cell & (m.ifEmpty(cell&once) | once) }

// single returns a cell in the lanes where it has one digit, and 0 in the others.
func (m masks) single(cell uint64) uint64 { return cell & m.ifEmpty((cell+m.digits)&cell) }

// filled sets the flags of the lanes where all three cells have a digit.
func (m masks) filled(a, b, c uint64) uint64 { return (a + m.digits) & (b + m.digits) & (c + m.digits) }

func inTwo(a, b, c uint64) uint64 { return a&b | c&(a|b) }

// deduce is unrolled by hand: the compiler does not, and loops double its time.
func (b *wordBox) deduce(m masks) (alive, placed uint64) {
	c := &b.cells

	// Locked candidates.
	p, q := &b.stack[0].cols, &b.stack[1].cols
	col0, col1, col2 := p[1]&q[2]|p[2]&q[1], p[2]&q[0]|p[0]&q[2], p[0]&q[1]|p[1]&q[0]
	p, q = &b.band[0].rows, &b.band[1].rows
	row := p[1]&q[2] | p[2]&q[1]
	c[0], c[1], c[2] = c[0]&row&col0, c[1]&row&col1, c[2]&row&col2
	row = p[2]&q[0] | p[0]&q[2]
	c[3], c[4], c[5] = c[3]&row&col0, c[4]&row&col1, c[5]&row&col2
	row = p[0]&q[1] | p[1]&q[0]
	c[6], c[7], c[8] = c[6]&row&col0, c[7]&row&col1, c[8]&row&col2

	// Hidden singles.
	several := inTwo(c[0]|c[1]|c[2], c[3]|c[4]|c[5], c[6]|c[7]|c[8]) |
		inTwo(c[0]|c[3]|c[6], c[1]|c[4]|c[7], c[2]|c[5]|c[8])
	once := m.digits ^ several
	singles := &b.singles
	reduce := func(i int) {
		cell := m.hidden(c[i], once)
		c[i], singles[i] = cell, m.single(cell)
		placed |= singles[i]
	}
	reduce(0)
	reduce(1)
	reduce(2)
	reduce(3)
	reduce(4)
	reduce(5)
	reduce(6)
	reduce(7)
	reduce(8)
	alive = (several | placed) + m.ones

	// Naked singles.
	free := ^placed
	col0, col1, col2 = 0, 0, 0
	finishRow := func(row int) {
		x := c[3*row]&free | singles[3*row]
		y := c[3*row+1]&free | singles[3*row+1]
		z := c[3*row+2]&free | singles[3*row+2]
		c[3*row], c[3*row+1], c[3*row+2], b.rows[row] = x, y, z, x|y|z
		col0, col1, col2 = col0|x, col1|y, col2|z
		alive &= m.filled(x, y, z)
	}
	finishRow(0)
	finishRow(1)
	finishRow(2)
	b.cols[0], b.cols[1], b.cols[2] = col0, col1, col2
	return alive, placed
}
