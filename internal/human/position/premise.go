package position

import "github.com/sudoku/sudoku/internal/board"

// Premises gathers the removals that a deduction rests on, out of those that have
// been made since an earlier position. It may list one several times.
type Premises struct {
	*Position
	Earlier []board.Digits // the candidates then
	Removed []Candidate
}

// Cell adds those without which a cell would have more candidates.
func (p *Premises) Cell(cell int) { p.add(cell, ^board.Digits(0)) }

// Cells is Cell for several.
func (p *Premises) Cells(cells []int) {
	for _, cell := range cells {
		p.Cell(cell)
	}
}

// Unit adds those without which some digits would have more places in a unit.
func (p *Premises) Unit(unit int, digits board.Digits) { p.Slots(unit, p.Empty[unit], digits) }

// Slots is Unit for some of a unit's places.
func (p *Premises) Slots(unit int, places Slots, digits board.Digits) {
	for slot := range places.All() {
		p.add(p.CellAt(unit, slot), digits)
	}
}

// Links adds those that make a chain's strong links, and that keep its cases few.
func (p *Premises) Links(d *Deduction) {
	for _, link := range d.Chain {
		if link.Unit != InCell {
			p.Unit(link.Unit, board.Only(link.To.Digit))
		}
		for cell := range link.Set.All() {
			p.Cell(cell)
		}
	}
	for _, link := range d.Proof.Links {
		digit, isForced := board.Only(link.Candidate.Digit()), link.IsTrue && !link.Assumed
		switch {
		case link.Assumed && d.Proof.Shape == ByUnit:
			p.Unit(d.Bases[0], digit)
		case link.Assumed && d.Proof.Shape == ByCell, isForced && link.Unit == InCell:
			p.Cell(link.Candidate.Cell())
		case isForced:
			p.Unit(link.Unit, digit)
		}
	}
}

func (p *Premises) add(cell int, digits board.Digits) {
	p.Removed = AppendDigits(p.Removed, cell, digits&p.Earlier[cell]&^p.Candidates[cell])
}
