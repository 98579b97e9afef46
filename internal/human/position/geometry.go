package position

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
)

// Slots is a set of places within one unit: bit i is the unit's cell i.
type Slots uint32

func (s Slots) Len() int      { return bits.OnesCount32(uint32(s)) }
func (s Slots) First() int    { return bits.TrailingZeros32(uint32(s)) }
func (s Slots) Several() bool { return s&(s-1) != 0 }

// IsSingle takes one comparison and no branch. Subtracting 1 flips the lowest member
// and all below it, and those outweigh what is left only if no member lies above.
func (s Slots) IsSingle() bool { return s^(s-1) > s-1 }

func (s Slots) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.First()); rest &= rest - 1 {
		}
	}
}

// Seat is a cell's place in one of its units.
type Seat struct {
	Unit int32
	Slot Slots
}

// Crossing is two units that share several cells.
type Crossing struct {
	Base, Cover     int
	InBase, InCover Slots // the shared cells
}

// Geometry is a board laid out in the orders in which the techniques scan it.
// The scale settles ties by those orders, so they are part of the ratings.
type Geometry struct {
	Board *board.Board
	Size  int

	cellsOf   [][32]uint16 // by unit and slot; units are numbered as on the board
	ScanOrder []int        // boxes, columns, rows, then other units
	Seats     [][]Seat     // by cell: box, row, column, then other units
	Peers     [][]int      // by cell, in the order of its seats, then its neighbours
	Crossings []Crossing   // box→column, box→row, column→box, row→box

	CrossingsOf [][]Crossing // by base

	// Neighbours are the peers that share no unit, such as a knight's moves.
	Neighbours [][]int
}

// The board numbers its units in runs of one size each.
const (
	RowRun = iota
	ColumnRun
	BoxRun
	ExtraRun // all the rest
)

func (g *Geometry) RunOf(unit int) int { return min(unit/g.Size, ExtraRun) }

func NewGeometry(b *board.Board) *Geometry {
	g := &Geometry{Board: b, Size: b.Size(), cellsOf: make([][32]uint16, len(b.Units()))}
	for u, unit := range b.Units() {
		for slot, cell := range unit.Cells {
			g.cellsOf[u][slot] = uint16(cell)
		}
	}
	g.ScanOrder = g.unitsIn(BoxRun, ColumnRun, RowRun, ExtraRun)
	g.Seats = make([][]Seat, b.Cells())
	for _, u := range g.unitsIn(BoxRun, RowRun, ColumnRun, ExtraRun) {
		for slot, cell := range b.Units()[u].Cells {
			g.Seats[cell] = append(g.Seats[cell], Seat{int32(u), 1 << slot})
		}
	}
	g.orderPeers()
	for _, runs := range [][2]int{{BoxRun, ColumnRun}, {BoxRun, RowRun}, {ColumnRun, BoxRun}, {RowRun, BoxRun}} {
		g.addCrossings(g.unitsIn(runs[0]), g.unitsIn(runs[1]))
	}
	g.CrossingsOf = make([][]Crossing, len(g.cellsOf))
	for _, c := range g.Crossings {
		g.CrossingsOf[c.Base] = append(g.CrossingsOf[c.Base], c)
	}
	return g
}

func (g *Geometry) unitsIn(runs ...int) (units []int) {
	for _, run := range runs {
		for u := range g.cellsOf {
			if g.RunOf(u) == run {
				units = append(units, u)
			}
		}
	}
	return units
}

func (g *Geometry) orderPeers() {
	g.Peers, g.Neighbours = make([][]int, len(g.Seats)), make([][]int, len(g.Seats))
	for cell, seats := range g.Seats {
		peers := make([]int, 0, len(g.Board.Peers(cell)))
		add := func(cells []int) {
			for _, other := range cells {
				if other != cell && !slices.Contains(peers, other) {
					peers = append(peers, other)
				}
			}
		}
		for _, seat := range seats {
			add(g.Board.Units()[seat.Unit].Cells)
		}
		inUnits := len(peers)
		add(g.Board.Peers(cell))
		g.Peers[cell], g.Neighbours[cell] = peers, peers[inUnits:]
	}
}

func (g *Geometry) addCrossings(bases, covers []int) {
	for _, base := range bases {
		for _, cover := range covers {
			c := Crossing{Base: base, Cover: cover}
			for slot, cell := range g.Board.Units()[base].Cells {
				if there := g.SlotIn(cover, cell); there != 0 {
					c.InBase |= 1 << slot
					c.InCover |= there
				}
			}
			if c.InBase.Several() {
				g.Crossings = append(g.Crossings, c)
			}
		}
	}
}

// SlotIn returns a cell's place in a unit, or 0 if it lies outside.
func (g *Geometry) SlotIn(unit, cell int) Slots {
	for _, seat := range g.Seats[cell] {
		if int(seat.Unit) == unit {
			return seat.Slot
		}
	}
	return 0
}

func (g *Geometry) CellAt(unit, slot int) int { return int(g.cellsOf[unit][slot&31]) }

func (g *Geometry) AppendCells(dst []int, unit int, set Slots) []int {
	for slot := range set.All() {
		dst = append(dst, g.CellAt(unit, slot))
	}
	return dst
}

func (g *Geometry) seesAll(cell int, others []int) bool {
	for _, other := range others {
		if !g.Board.Sees(cell, other) {
			return false
		}
	}
	return true
}

// Overlap returns the places in one unit that lie in another too.
func (g *Geometry) Overlap(unit, other int) (shared Slots) {
	for _, cell := range g.Board.Units()[other].Cells {
		shared |= g.SlotIn(unit, cell)
	}
	return shared
}
