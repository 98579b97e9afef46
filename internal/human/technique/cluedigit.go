package technique

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
	"github.com/sudoku/sudoku/internal/human/words"
)

const ClueDigit ID = 66

// The types: a digit goes from a clue to the cells that see it, or from a unit to a clue.
const outOfClue, intoClue = 1, 2

func init() {
	define(ClueDigit, Technique{Name: "clue-digit", Title: "digit that a clue must hold", Least: 2.4, UsesClues: true,
		Types: []string{outOfClue: "digit that a clue must hold", intoClue: "digit that a clue must take"},
		Find:  clueDigit, Word: wordClueDigit,
		RestsOn: func(p *position.Premises, d *Deduction) {
			onCells(p, d)
			onBases(p, d)
		}})
}

// clueDigit finds a digit without which a clue cannot be met, so that the cells that
// see all its places there lose it. It also finds a digit that a unit confines to a
// cage, which then has only the combinations with that digit.
func clueDigit(p *Position, yield func(*Deduction) bool) {
	s := cluesOf(p)
	for _, c := range s.conditions {
		r := s.rule(p, c, allCandidates)
		if r.kept[0] == 0 {
			continue
		}
		var open, inSome board.Digits
		for _, cell := range c.cells {
			open |= p.Candidates[cell]
		}
		for _, digits := range r.combinations {
			inSome |= digits
		}
		held := s.heldDigits(p, c, r)
		for digit := range (open & held).All() {
			if !offer(heldByClue(p, c, r, digit), yield) {
				return
			}
		}
		for digit := range (open & inSome &^ held).All() {
			if !offer(s.takenByClue(p, c, r, digit), yield) {
				return
			}
		}
	}
}

// heldDigits returns those without which a condition cannot be met, and that no
// cell has to itself yet.
func (s *clueSet) heldDigits(p *Position, c *condition, r *ruling) board.Digits {
	if r.isHeldKnown {
		return r.held
	}
	var settled board.Digits
	r.held, r.isHeldKnown = 0, true
	for _, digits := range r.kept {
		r.held |= digits
		if digits.IsSingle() {
			settled |= digits
		}
	}
	r.held &^= settled
	for _, digits := range r.combinations {
		r.held &= digits
	}
	if c.combinations != nil {
		return r.held
	}
	for digit := range r.held.All() {
		s.trial.offerAgain(r, board.Only(digit))
		s.prune(p, c, &s.trial, 0)
		if s.trial.kept[0] != 0 {
			r.held &^= board.Only(digit)
		}
	}
	return r.held
}

func (r *ruling) offerAgain(from *ruling, without board.Digits) {
	r.offered, r.kept = r.offered[:0], position.Resize(r.kept, len(from.kept))
	for _, digits := range from.offered {
		r.offered = append(r.offered, digits&^without)
	}
}

func heldByClue(p *Position, c *condition, r *ruling, digit int) *Deduction {
	var room [board.MaxSize]int
	holders := room[:0]
	for _, cell := range c.cells {
		if p.Candidates[cell].Has(digit) {
			holders = append(holders, cell)
		}
	}
	d := begin(p, ClueDigit, 0)
	d.RemoveSeenBy(p, holders, digit)
	if len(d.Removes) == 0 {
		return nil
	}
	c.addTo(d, r)
	d.Type = outOfClue
	d.Pattern = slices.DeleteFunc(d.Pattern, func(c Candidate) bool { return c.Digit() == digit })
	for _, cell := range holders {
		d.Support = append(d.Support, position.CandidateAt(cell, digit))
	}
	return d
}

func (s *clueSet) takenByClue(p *Position, c *condition, r *ruling, digit int) *Deduction {
	for _, cell := range c.cells {
		for _, seat := range p.Seats[cell] {
			unit := int(seat.Unit)
			places := p.Places[unit][digit]
			if places&-places != seat.Slot || places.Len() > len(c.cells) { // each unit is tried at its first place
				continue
			}
			outside := places
			for _, other := range c.cells {
				outside &^= p.SlotIn(unit, other)
			}
			if outside != 0 {
				continue
			}
			s.trial.offerAgain(r, 0)
			s.prune(p, c, &s.trial, board.Only(digit))
			d := c.deduce(p, ClueDigit, &s.trial)
			if d == nil {
				return nil
			}
			d.Type, d.Digits, d.Bases = intoClue, board.Only(digit), append(d.Bases, unit)
			for slot := range places.All() {
				d.Support = append(d.Support, position.CandidateAt(p.CellAt(unit, slot), digit))
			}
			return d
		}
	}
	return nil
}

func wordClueDigit(s words.Step) string {
	digit := s.Support.DigitList("")
	if s.Type == intoClue {
		return s.Say("In $units, %s fits only %s. ", digit, s.Support.CellList("and")) +
			s.ClueRule() + s.Allows("With "+digit+" among them")
	}
	return s.ClueRule() + s.Say("%s, %s cannot do without %s. So %s is %[3]s, and no cell that sees them all can be: "+
		"$outcome.", words.GivenCandidates, s.Subject(), digit, s.Support.CellList("or"))
}
