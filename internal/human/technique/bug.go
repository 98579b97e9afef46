package technique

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const BUG ID = 24

func init() {
	define(BUG, Technique{Name: "bug", Title: "BUG", Least: 5.6, Most: 6.2,
		Find: bug, Word: wordBUG, AssumesUnique: true})
}

func wordBUG(s words.Step) string {
	return s.Say("Without %s, every empty cell would have two candidates, and each candidate two places in each unit, "+
		"which never gives just one solution. ", s.Extras.Each(words.Candidate.String, "and")) + wordEscape(s)
}

// bug finds extra candidates without which each empty cell would have two
// candidates, and each digit two places in a unit: a bivalue universal grave.
// That has no solution or two, so one of the extras must be true.
func bug(p *Position, yield func(*Deduction) bool) {
	d := begin(p, BUG, 0)
	if !findExtras(p, d) {
		return
	}
	var extras board.Digits
	for _, c := range d.Extras {
		extras |= board.Only(c.Digit())
		if !slices.Contains(d.Cells, c.Cell()) {
			d.Cells = append(d.Cells, c.Cell())
		}
	}
	if len(d.Cells) == 1 {
		d.Type = 1
		d.RemoveFromCell(p, d.Cells[0], ^extras)
		yield(d)
		return
	}
	d.Value = 5.7
	if bugOfOneDigit(p, d, extras) || bugWithLock(p, d, extras) || bugWithSet(p, d, extras) {
		yield(d)
	}
}

// findExtras sets d.Extras, and reports whether a grave is left without them.
func findExtras(p *Position, d *Deduction) bool {
	for _, unit := range p.ScanOrder {
		var crowded Slots
		for slot := range p.Empty[unit].All() {
			if p.Candidates[p.CellAt(unit, slot)].Len() > 2 {
				crowded |= 1 << slot
			}
		}
		for digit := 1; digit <= p.Size; digit++ {
			places := p.Places[unit][digit&31]
			if places == 0 || places.Len() == 2 {
				continue
			}
			if places&crowded == 0 {
				return false
			}
			if holder := places & crowded; holder.IsSingle() {
				d.Extras = append(d.Extras, position.CandidateAt(p.CellAt(unit, holder.First()), digit))
			}
		}
	}
	slices.Sort(d.Extras)
	d.Extras = slices.Compact(d.Extras)
	return len(d.Extras) > 0 && isGraveWithout(p, d.Extras)
}

func isGraveWithout(p *Position, extras []Candidate) bool {
	for cell, digits := range p.Candidates {
		if digits != 0 && (digits&^digitsAt(extras, cell)).Len() != 2 {
			return false
		}
	}
	for unit := range p.Places {
		places := p.Places[unit]
		for _, c := range extras {
			places[c.Digit()] &^= p.SlotIn(unit, c.Cell())
		}
		if slices.ContainsFunc(places[:], func(s Slots) bool { return s != 0 && s.Len() != 2 }) {
			return false
		}
	}
	return true
}

func digitsAt(candidates []Candidate, cell int) (digits board.Digits) {
	for _, c := range candidates {
		if c.Cell() == cell {
			digits |= board.Only(c.Digit())
		}
	}
	return digits
}

func bugOfOneDigit(p *Position, d *Deduction, extras board.Digits) bool {
	if extras.IsSingle() {
		d.Type = 2
		d.RemoveSeenBy(p, d.Cells, extras.Lowest())
	}
	return len(d.Removes) > 0
}

// bugWithLock finds two cells with extras that are a unit's only places for
// another digit. One takes its extra, and so the other takes that digit.
func bugWithLock(p *Position, d *Deduction, extras board.Digits) bool {
	locked := p.Candidates[d.Cells[0]] & p.Candidates[d.Cells[1]] &^ extras
	if len(d.Cells) != 2 || !locked.IsSingle() {
		return false
	}
	for _, seat := range p.Seats[d.Cells[0]] {
		if p.SlotIn(int(seat.Unit), d.Cells[1]) == 0 {
			continue
		}
		d.Type, d.Digits, d.Bases = 4, locked, append(d.Bases, int(seat.Unit))
		for _, cell := range d.Cells {
			d.RemoveFromCell(p, cell, ^(locked | digitsAt(d.Extras, cell)))
		}
		return true
	}
	return false
}

func bugWithSet(p *Position, d *Deduction, extras board.Digits) bool {
	const largestSet = 6
	for _, seat := range p.Seats[d.Cells[0]] {
		unit := int(seat.Unit)
		var holders Slots
		for _, cell := range d.Cells {
			holders |= p.SlotIn(unit, cell)
		}
		if holders.Len() != len(d.Cells) || extras.IsSingle() {
			continue
		}
		for n := 2; n <= largestSet && len(d.Removes) == 0; n++ {
			setsWith(p, unit, holders, extras, n, func(set Slots, digits board.Digits) bool {
				if p.PlacesOf(unit, digits)&^holders&^set != 0 {
					d.Type = 3
					completeNakedSet(d, p, unit, holders, set, digits)
				}
				return len(d.Removes) == 0
			})
		}
	}
	return len(d.Removes) > 0
}
