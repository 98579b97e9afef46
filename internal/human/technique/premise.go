package technique

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
)

// Premises returns the earlier removals that a deduction rests on, in order. It leaves
// out what the puzzle never allowed, and what a placed digit rules out.
func Premises(p *Position, d *Deduction) []Candidate {
	premises := position.Premises{Position: p, Earlier: p.Allowed}
	if restsOn := Of(d.Technique).RestsOn; restsOn != nil {
		restsOn(&premises, d)
	} else {
		onEverything(&premises)
	}
	slices.Sort(premises.Removed)
	return slices.DeleteFunc(slices.Compact(premises.Removed), func(c Candidate) bool {
		holdsIt := func(peer int) bool { return int(p.Digits[peer]) == c.Digit() }
		return p.Digits[c.Cell()] != 0 || slices.ContainsFunc(p.Peers[c.Cell()], holdsIt)
	})
}

func onEverything(p *position.Premises) {
	for cell := range p.Candidates {
		p.Cell(cell)
	}
}

// onCells is for a pattern whose cells have no other candidates.
func onCells(p *position.Premises, d *Deduction) { p.Cells(d.Cells) }

// onBases is for a pattern whose digits have no other places in its bases.
func onBases(p *position.Premises, d *Deduction) {
	for _, unit := range d.Bases {
		p.Unit(unit, d.Digits)
	}
}

// onSets is onCells for the supporting cells too.
func onSets(p *position.Premises, d *Deduction) {
	onCells(p, d)
	for _, c := range d.Support {
		p.Cell(c.Cell())
	}
}

// onLoop is for unique loops. Some types also have digits confined in a unit.
func onLoop(p *position.Premises, d *Deduction) {
	onSets(p, d)
	var confined board.Digits
	switch removed := board.Only(d.Removes[0].Digit()); {
	case d.Type == 4:
		confined = d.Digits &^ removed
	case d.Type == 6:
		confined = removed
	case d.Type == 3 && digitsAt(d.Support, d.Removes[0].Cell()) != 0: // its set is hidden
		confined = d.Digits
		for _, c := range d.Support {
			confined |= board.Only(c.Digit())
		}
	}
	for _, unit := range d.Bases {
		p.Unit(unit, confined)
	}
}

// onLinks is for chains, whose lemmas may lean on any removal.
func onLinks(p *position.Premises, d *Deduction) {
	p.Links(d)
	if d.Proof.HasLemmas {
		onEverything(p)
	}
}
