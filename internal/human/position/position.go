// Package position holds what every technique works on: a puzzle part of the way
// to its solution, and the deductions that are found in it.
package position

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/board"
)

// Candidate is a digit in a cell. Candidates sort by cell, then digit.
type Candidate uint16

const NoCandidate Candidate = 0

func CandidateAt(cell, digit int) Candidate { return Candidate(cell<<5 | digit) }

func (c Candidate) Cell() int  { return int(c >> 5) }
func (c Candidate) Digit() int { return int(c & 31) }

// Position is a puzzle part of the way to its solution. It keeps the candidates
// twice, by cell and by unit, so that either view is one load away.
type Position struct {
	*Geometry
	Digits     []uint8        // by cell; 0 if it is empty
	Candidates []board.Digits // by cell; none if it is filled
	Places     [][32]Slots    // by unit and digit: where the digit is a candidate
	Singles    []board.Digits // by unit: the digits that have exactly one place
	Empty      []Slots        // by unit
	Placed     [32]int        // by digit: how many cells hold it
	Allowed    []board.Digits // by cell: what the puzzle itself allows, where a technique asks
	Answer     []uint8        // by cell, once it is known: only to skip searches that must fail
	Unsolved   int
	AlmostFull int // how many units have one empty cell

	Context  context.Context
	Detailed bool // whether proofs must be fit to show, or need only be measured
	Thorough bool // whether finders yield every instance, or only those that the scale looks for

	Found   Deduction // what [Position.Begin] reuses
	scratch []any
	changes int // grows with each change, from 1 at the start
}

func New(g *Geometry) *Position {
	cells, units := len(g.Seats), len(g.cellsOf)
	return &Position{
		Geometry:   g,
		Digits:     make([]uint8, cells),
		Candidates: make([]board.Digits, cells),
		Places:     make([][32]Slots, units),
		Singles:    make([]board.Digits, units),
		Empty:      make([]Slots, units),
	}
}

// Start gives each empty cell of p.Digits the candidates that its peers leave
// it, out of those allowed unless that is nil. It reports whether the digits
// keep the rules.
func (p *Position) Start(allowed []board.Digits) (valid bool) {
	used := p.Singles // borrowed until the candidates are known
	clear(used)
	clear(p.Places)
	clear(p.Empty)
	p.Placed, p.Unsolved, p.AlmostFull, p.changes = [32]int{}, 0, 0, p.changes+1
	var clashes board.Digits
	for cell, digit := range p.Digits {
		if digit == 0 {
			continue
		}
		only := board.Only(int(digit))
		p.Placed[digit]++
		for _, seat := range p.Seats[cell] {
			clashes |= used[seat.Unit] & only
			used[seat.Unit] |= only
		}
	}
	for cell, digit := range p.Digits {
		free := board.UpTo(p.Size)
		if allowed != nil {
			free &= allowed[cell]
		}
		for _, other := range p.Neighbours[cell] {
			if p.Digits[other] != 0 {
				free &^= board.Only(int(p.Digits[other]))
			}
		}
		if digit != 0 {
			clashes |= board.Only(int(digit)) &^ free
			p.Candidates[cell] = 0
			continue
		}
		for _, seat := range p.Seats[cell] {
			free &^= used[seat.Unit]
		}
		p.open(cell, free)
	}
	for unit := range p.Singles {
		var once, twice board.Digits
		for slot := range p.Empty[unit].All() {
			digits := p.Candidates[p.CellAt(unit, slot)]
			once, twice = once|digits, twice|once&digits
		}
		p.Singles[unit] = once &^ twice
		if p.Empty[unit].IsSingle() {
			p.AlmostFull++
		}
	}
	return clashes == 0
}

func (p *Position) open(cell int, digits board.Digits) {
	p.Candidates[cell] = digits
	p.Unsolved++
	for _, seat := range p.Seats[cell] {
		p.Empty[seat.Unit] |= seat.Slot
		places := &p.Places[seat.Unit]
		for digit := range digits.All() {
			places[digit&31] |= seat.Slot
		}
	}
}

// FillSettled places each cell's only candidate if no peer has it. That is how
// pencil marks show a filled cell, so it is not a step.
func (p *Position) FillSettled() {
	for cell, digits := range p.Candidates {
		sharesDigit := func(peer int) bool { return p.Candidates[peer]&digits != 0 }
		if digits.IsSingle() && !slices.ContainsFunc(p.Peers[cell], sharesDigit) {
			p.Place(cell, digits.Lowest())
		}
	}
}

func (p *Position) Has(c Candidate) bool { return p.Candidates[c.Cell()].Has(c.Digit()) }

// AreRivals reports whether two candidates cannot both be true.
func (p *Position) AreRivals(a, b Candidate) bool {
	if a.Digit() == b.Digit() {
		return p.Board.Sees(a.Cell(), b.Cell())
	}
	return a.Cell() == b.Cell()
}

// AppendCandidates appends those of some digits that a cell has.
func (p *Position) AppendCandidates(dst []Candidate, cell int, digits board.Digits) []Candidate {
	return AppendDigits(dst, cell, digits&p.Candidates[cell])
}

// AppendDigits appends each of some digits in a cell.
func AppendDigits(dst []Candidate, cell int, digits board.Digits) []Candidate {
	for digit := range digits.All() {
		dst = append(dst, CandidateAt(cell, digit))
	}
	return dst
}

// Halted reports whether a long search should give up. What it has found by then
// is thrown away.
func (p *Position) Halted() bool { return halt.Check(p.Context) != nil }

func (p *Position) CopyFrom(from *Position) {
	copy(p.Digits, from.Digits)
	copy(p.Candidates, from.Candidates)
	copy(p.Places, from.Places)
	copy(p.Singles, from.Singles)
	copy(p.Empty, from.Empty)
	p.Placed, p.Unsolved, p.AlmostFull = from.Placed, from.Unsolved, from.AlmostFull
	p.Context, p.changes = from.Context, p.changes+1
}

// Remove takes a candidate away. Much of the time spent on easy puzzles is spent here.
func (p *Position) Remove(cell, digit int) {
	p.changes++
	only := board.Only(digit)
	p.Candidates[cell] &^= only
	for _, seat := range p.Seats[cell] {
		places, singles := &p.Places[seat.Unit][digit&31], &p.Singles[seat.Unit]
		left, digits := *places&^seat.Slot, *singles&^only
		if left.IsSingle() {
			digits |= only
		}
		*places, *singles = left, digits
	}
}

// Place fills a cell, and takes its digit from its peers.
func (p *Position) Place(cell, digit int) {
	for other := range p.Candidates[cell].All() {
		p.Remove(cell, other)
	}
	for _, seat := range p.Seats[cell] {
		empty := p.Empty[seat.Unit] &^ seat.Slot
		p.Empty[seat.Unit] = empty
		if empty.IsSingle() {
			p.AlmostFull++
		}
		if empty == 0 {
			p.AlmostFull--
		}
		for slot := range p.Places[seat.Unit][digit&31].All() {
			p.Remove(p.CellAt(int(seat.Unit), slot), digit)
		}
	}
	for _, other := range p.Neighbours[cell] {
		p.Remove(other, digit)
	}
	p.Digits[cell] = uint8(digit)
	p.Placed[digit]++
	p.Unsolved--
}

func (p *Position) Apply(d *Deduction) {
	if d.Place != NoCandidate {
		p.Place(d.Place.Cell(), d.Place.Digit())
	}
	for _, c := range d.Removes {
		p.Remove(c.Cell(), c.Digit())
	}
}

// PlacesOf returns the cells of a unit that have any of some digits as a candidate.
func (p *Position) PlacesOf(unit int, digits board.Digits) (set Slots) {
	for digit := range digits.All() {
		set |= p.Places[unit][digit&31]
	}
	return set
}

// DigitsOf returns all the candidates of some cells of a unit.
func (p *Position) DigitsOf(unit int, set Slots) (digits board.Digits) {
	for slot := range set.All() {
		digits |= p.Candidates[p.CellAt(unit, slot)]
	}
	return digits
}
