package technique

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
)

// runSet has a bit for each kind of unit.
type runSet uint8

const rows, columns, boxes runSet = 1 << position.RowRun, 1 << position.ColumnRun, 1 << position.BoxRun

// fishSearch looks for a fish that removes one victim. If the victim were true,
// n bases would be left with places that do not overlap, and that lie in only n−1
// covers. The last cover is one of the victim's own units.
type fishSearch struct {
	*Position
	view     *position.View
	suspects []Candidate // the only candidates that a fish could remove

	victim        Candidate
	left          Cells // the places that do not see the victim
	coverRuns     runSet
	accept        func() bool
	pool          []int
	bases, covers []int
}

func fishSearchOf(p *Position) *fishSearch { return position.Current(p, (*fishSearch).findSuspects) }

// findSuspects lists the candidates that are in no way to lay out their digit.
func (s *fishSearch) findSuspects(p *Position) {
	s.Position, s.view, s.suspects = p, p.View(), s.suspects[:0]
	for digit := 1; digit <= p.Size; digit++ {
		s.pool = s.pool[:0]
		for unit := range p.Places {
			if p.Places[unit][digit] != 0 {
				s.pool = append(s.pool, unit)
			}
		}
		places, cleared := s.view.Places[digit], Cells{}
		for cell := range places.All() {
			if cleared.Has(cell) {
				continue
			}
			layout := s.layOut(position.OnlyCell(cell), places.Without(s.view.Peers[cell]))
			if layout.IsEmpty() {
				s.suspects = append(s.suspects, position.CandidateAt(cell, digit))
			}
			cleared = cleared.Or(layout)
		}
	}
}

// layOut adds free places to some that are taken until each unit of the pool has
// one, and returns them all. It returns none if that cannot be done.
func (s *fishSearch) layOut(taken, free Cells) Cells {
	choices, fewest := Cells{}, s.Size+1
	for _, unit := range s.pool {
		cells := s.view.Units[unit]
		if cells.Meets(taken) {
			continue
		}
		if n := cells.And(free).Len(); n < fewest {
			choices, fewest = cells.And(free), n
		}
		if fewest <= 1 {
			break
		}
	}
	if fewest > s.Size {
		return taken
	}
	for cell := range choices.All() {
		if layout := s.layOut(taken.With(cell), free.Without(s.view.Peers[cell])); !layout.IsEmpty() {
			return layout
		}
	}
	return Cells{}
}

func (s *fishSearch) runOf(unit int) runSet { return 1 << s.RunOf(unit) }

func (s *fishSearch) placesIn(unit int) Cells {
	return s.view.Units[unit].And(s.view.Places[s.victim.Digit()])
}

// find reports whether there is a fish of n bases that accept takes, and leaves it
// in bases and covers.
func (s *fishSearch) find(victim Candidate, n int, baseRuns, coverRuns runSet, accept func() bool) bool {
	s.victim, s.coverRuns, s.accept = victim, coverRuns, accept
	s.left = s.view.Places[victim.Digit()].Without(s.view.Peers[victim.Cell()].With(victim.Cell()))
	s.pool, s.bases, s.covers = s.pool[:0], s.bases[:0], s.covers[:0]
	for unit, cells := range s.view.Units {
		if s.runOf(unit)&baseRuns != 0 && cells.Meets(s.left) && !cells.Has(victim.Cell()) {
			s.pool = append(s.pool, unit)
		}
	}
	return s.addBases(n, s.pool, Cells{})
}

func (s *fishSearch) addBases(more int, pool []int, body Cells) bool {
	if more == 0 {
		return s.addCovers(body)
	}
	for i, unit := range pool {
		places := s.view.Units[unit].And(s.left)
		if places.Meets(body) {
			continue
		}
		s.bases = append(s.bases, unit)
		if s.addBases(more-1, pool[i+1:], body.Or(places)) {
			return true
		}
		s.bases = s.bases[:len(s.bases)-1]
	}
	return false
}

func (s *fishSearch) addCovers(bare Cells) bool {
	isLast, cell := len(s.covers) == len(s.bases)-1, s.victim.Cell()
	if isLast != bare.IsEmpty() {
		return false
	}
	if !isLast {
		cell = bare.First()
	}
	for _, unit := range s.Board.UnitsOf(cell) {
		if s.runOf(unit)&s.coverRuns == 0 || slices.Contains(s.bases, unit) {
			continue
		}
		if isLast && !s.fins().Meets(s.view.Units[unit]) { // it would cover nothing
			continue
		}
		s.covers = append(s.covers, unit)
		if isLast && s.accept() || !isLast && s.addCovers(bare.Without(s.view.Units[unit])) {
			return true
		}
		s.covers = s.covers[:len(s.covers)-1]
	}
	return false
}

// placesOf returns the places that lie in any of some units, and in several.
func (s *fishSearch) placesOf(units []int) (once, twice Cells) {
	for _, unit := range units {
		once, twice = once.Or(s.placesIn(unit)), twice.Or(once.And(s.placesIn(unit)))
	}
	return once, twice
}

// fins returns the places of the bases that lie in no cover, or in two bases.
func (s *fishSearch) fins() Cells {
	body, overlap := s.placesOf(s.bases)
	covered, _ := s.placesOf(s.covers)
	return body.Without(covered).Or(overlap)
}

func (s *fishSearch) deduce(id ID) *Deduction {
	digit, fins := s.victim.Digit(), s.fins()
	body, _ := s.placesOf(s.bases)
	covered, coveredTwice := s.placesOf(s.covers)
	d := begin(s.Position, id, board.Only(digit))
	d.Bases, d.Covers = append(d.Bases, s.bases...), append(d.Covers, s.covers...)
	slices.Sort(d.Covers)
	d.Cells = slices.AppendSeq(d.Cells, body.Without(fins).All())
	d.Extras = position.AppendPlaces(d.Extras, digit, fins)
	victims := covered.Without(body).Or(coveredTwice)
	d.Removes = position.AppendPlaces(d.Removes, digit, victims.And(s.view.Rivals(digit, fins)))
	return d
}
