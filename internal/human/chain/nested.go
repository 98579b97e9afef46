package chain

import (
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/human/position"
)

// lemma is a pattern or a chain that holds only on a trail.
type lemma struct {
	premises []literal // the false literals that make it possible
	cells    []int     // those whose candidates it reads, if the mode has Enough
	size     int       // of its proof, if it is a chain
	identity uint64    // the same for the same chain on any trail
	shown    *Position // only on a trail that is to be shown
}

// applyLemmas queues all that the first finder with any result removes from the
// working position, and reports whether there is more to follow.
func (s *forcingSearch) applyLemmas(t *trail) bool {
	if s.working == nil {
		s.working = position.New(s.p.Geometry)
	}
	if s.synced < 0 {
		s.working.CopyFrom(s.p)
		s.working.Detailed, s.synced = s.showing, 0
	}
	q := &s.queues
	for _, l := range q.items[0][s.synced:q.tail[0]] {
		c := s.vertex(l).candidate
		s.working.Remove(c.Cell(), c.Digit())
	}
	s.synced = q.tail[0]
	add := func(d *Deduction) bool { s.addLemma(t, d); return t.clash == 0 }
	for _, find := range s.mode.Lemmas {
		find(s.working, add)
		if q.tail[0] > s.synced || t.clash != 0 {
			return t.clash == 0
		}
	}
	return false
}

func (s *forcingSearch) addLemma(t *trail, d *Deduction) {
	lost := d.Removes
	if d.Place != position.NoCandidate {
		lost = s.working.AppendCandidates(lost, d.Place.Cell(), ^board.Only(d.Place.Digit()))
	}
	slices.Sort(lost)
	var derived node
	for _, c := range lost {
		l := s.falseOf[c]
		if t.has(l) {
			continue
		}
		if derived.cause == 0 {
			next := s.newLemma(d)
			if len(next.premises) == 0 { // it is a step of its own, and no part of this chain
				return
			}
			derived.cause, t.lemmas = byLemma+cause(len(t.lemmas)), append(t.lemmas, next)
			for _, premise := range next.premises {
				derived.size = max(derived.size, t.nodes[premise].size)
			}
			derived.size++
		}
		if len(d.Clues) > 0 && t.has(l.opposite()) { // only a clue can refuse what the links have made true
			t.clash, t.clashNode = l, derived
			return
		}
		t.nodes[l] = derived
		s.queues.push(l)
	}
}

func (s *forcingSearch) newLemma(d *Deduction) (l lemma) {
	start := len(s.premises)
	if d.Proof.HasLemmas && s.mode.Enough == 0 { // its own lemmas may lean on any removal
		s.premises = append(s.premises, s.queues.items[0][:s.synced]...)
	} else {
		for _, c := range s.premisesOf(d) {
			s.premises = append(s.premises, s.falseOf[c])
		}
	}
	if len(d.Proof.Links) > 0 {
		l.size, l.identity, s.hasInnerChains = d.Proof.Size, identity(&d.Proof), true
	}
	slices.Sort(s.premises[start:])
	l.premises = slices.Compact(s.premises[start:])
	if s.mode.Enough > 0 {
		l.cells = s.cellsReadBy(d)
	}
	if s.showing {
		l.shown = position.New(s.p.Geometry)
		l.shown.CopyFrom(s.working)
		l.shown.Found.CopyFrom(d)
	}
	return l
}

func (s *forcingSearch) cellsReadBy(d *Deduction) []int {
	start := len(s.cellsRead)
	s.cellsRead = append(s.cellsRead, d.Cells...)
	if d.Digits != 0 {
		for _, base := range d.Bases {
			s.cellsRead = s.p.AppendCells(s.cellsRead, base, s.p.Empty[base])
		}
	}
	return s.cellsRead[start:]
}

// appendCellsRead appends those of the lemmas of the branch that was last walked.
func (s *forcingSearch) appendCellsRead(cells []int, t *trail) []int {
	for _, l := range s.walk {
		if c := t.node(l).cause; byLemma <= c && c != assumption {
			cells = append(cells, t.lemmas[c-byLemma].cells...)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// premisesOf returns the candidates that the trail has removed, and that would spoil
// a pattern or a chain. The result is valid until the next call.
func (s *forcingSearch) premisesOf(d *Deduction) []Candidate {
	lost := &s.lost
	lost.Position, lost.Earlier, lost.Removed = s.working, s.p.Candidates, lost.Removed[:0]
	switch {
	case len(d.Proof.Links) > 0:
		lost.Links(d)
		lost.Cells(d.Cells) // that its own lemmas read
		return lost.Removed
	case len(d.Clues) > 0:
		lost.Cells(d.Cells)
	case len(d.Covers) == 0 && !slices.Contains(d.Cells, d.Removes[0].Cell()): // a naked set
		lost.Cells(d.Cells)
		return lost.Removed
	}
	for _, base := range d.Bases {
		uncovered := s.p.Empty[base]
		for _, cover := range d.Covers {
			uncovered &^= s.p.Overlap(base, cover)
		}
		lost.Slots(base, uncovered, d.Digits)
	}
	return lost.Removed
}

// identity hashes a proof's nodes, in the manner of FNV-1a.
func identity(p *position.Proof) uint64 {
	hash := uint64(14695981039346656037)
	for _, l := range p.Links {
		word := uint64(l.Candidate) << 1
		if l.IsTrue {
			word++
		}
		hash = (hash ^ word) * 1099511628211
	}
	return hash
}

// innerSize sums the inner chains behind some nodes that are not yet counted.
func (s *forcingSearch) innerSize(t *trail, nodes []literal) (size int) {
	for _, l := range nodes {
		c := t.node(l).cause
		if c < byLemma || c == assumption {
			continue
		}
		if inner := &t.lemmas[c-byLemma]; inner.size > 0 && !slices.Contains(s.counted, inner.identity) {
			s.counted, size = append(s.counted, inner.identity), size+inner.size
		}
	}
	return size
}
