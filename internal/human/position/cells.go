package position

import (
	"iter"
	"math/bits"
)

// LargestForCells is the size of the largest board whose cells fit in a [Cells].
const LargestForCells = 16

// Cells is a set of cells. It is a struct, and no array, to stay in registers.
type Cells struct{ a, b, c, d uint64 }

// OnlyCell returns the set that holds one cell. A shift out of range gives 0.
func OnlyCell(cell int) Cells {
	i := uint(cell)
	return Cells{1 << i, 1 << (i - 64), 1 << (i - 128), 1 << (i - 192)}
}

func (s Cells) And(t Cells) Cells     { return Cells{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }
func (s Cells) Or(t Cells) Cells      { return Cells{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }
func (s Cells) Without(t Cells) Cells { return Cells{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }
func (s Cells) With(cell int) Cells   { return s.Or(OnlyCell(cell)) }
func (s Cells) IsEmpty() bool         { return s.a|s.b|s.c|s.d == 0 }
func (s Cells) Meets(t Cells) bool    { return s.a&t.a|s.b&t.b|s.c&t.c|s.d&t.d != 0 }
func (s Cells) Within(t Cells) bool   { return s.a&^t.a|s.b&^t.b|s.c&^t.c|s.d&^t.d == 0 }
func (s Cells) Has(cell int) bool     { return s.Meets(OnlyCell(cell)) }

func (s Cells) Len() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// All yields the cells in reading order.
func (s Cells) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range [...]uint64{s.a, s.b, s.c, s.d} {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// First returns the first cell of a set that is not empty.
func (s Cells) First() int {
	for cell := range s.All() {
		return cell
	}
	return -1
}

// View is a position as sets of cells.
type View struct {
	Peers  []Cells                    // by cell
	Units  []Cells                    // by unit
	Places [LargestForCells + 1]Cells // by digit
}

// View returns the position as it is now. The board must be small enough.
func (p *Position) View() *View { return Current(p, (*View).update) }

func (v *View) update(p *Position) {
	if v.Peers == nil {
		for _, peers := range p.Peers {
			v.Peers = append(v.Peers, CellsOf(peers...))
		}
		for _, unit := range p.Board.Units() {
			v.Units = append(v.Units, CellsOf(unit.Cells...))
		}
	}
	clear(v.Places[:])
	for cell, digits := range p.Candidates {
		only := OnlyCell(cell)
		for digit := range digits.All() {
			v.Places[digit] = v.Places[digit].Or(only)
		}
	}
}

// CellsOf returns the set of some cells.
func CellsOf(cells ...int) (set Cells) {
	for _, cell := range cells {
		set = set.With(cell)
	}
	return set
}

// CellsIn returns some places in a unit as a set of cells.
func (g *Geometry) CellsIn(unit int, places Slots) (set Cells) {
	for slot := range places.All() {
		set = set.With(g.CellAt(unit, slot))
	}
	return set
}

// Rivals returns the places for a digit that see all of some cells, and so lose
// it if one of those cells holds it.
func (v *View) Rivals(digit int, cells Cells) Cells {
	rivals := v.Places[digit]
	for cell := range cells.All() {
		rivals = rivals.And(v.Peers[cell])
	}
	return rivals
}

// AppendPlaces appends a digit in each of some cells.
func AppendPlaces(dst []Candidate, digit int, cells Cells) []Candidate {
	for cell := range cells.All() {
		dst = append(dst, CandidateAt(cell, digit))
	}
	return dst
}

// CandidatesIn returns every candidate of some cells.
func (p *Position) CandidatesIn(cells Cells) (all []Candidate) {
	for cell := range cells.All() {
		all = p.AppendCandidates(all, cell, p.Candidates[cell])
	}
	return all
}
