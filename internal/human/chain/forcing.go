package chain

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudoku/sudoku/internal/human/position"
)

// Mode is what a search for forcing chains may use.
type Mode struct {
	Kind
	ByUnit   position.ID       // if set, the technique where the cases are places in a unit
	OneDigit bool              // only links within units, and only contradictions
	Dynamic  bool              // a false candidate leaves the grid, which makes new links
	Lemmas   []position.Finder // tried in order where links lead no further

	// Enough, unless it is 0, keeps to candidates that contradict themselves. A search
	// that is not thorough takes the best of the first so many.
	Enough int
}

// Find follows each assumption as far as it goes, and finds those that contradict
// themselves, and literals that follow from every case of a cell, of a digit in a
// unit, or of one candidate.
func (mode Mode) Find(p *Position, yield func(*Deduction) bool) {
	s := position.Scratch[forcingSearch](p)
	s.reset(p, mode)
	if mode.Enough > 0 {
		s.findSomeContradictions()
	} else {
		s.findAll()
	}
	s.best = slices.DeleteFunc(s.best, func(a argument) bool { return a.conclusion == 0 })
	slices.SortFunc(s.best, func(a, b argument) int {
		return cmp.Or(a.size-b.size, int(a.shape)-int(b.shape), a.order-b.order)
	})
	for i := range s.best {
		if !yield(s.deduce(&s.best[i])) {
			return
		}
	}
}

// argument is a conclusion and the cases that lead to it.
type argument struct {
	conclusion literal
	start      literal // the assumption, or the first of them
	group      group   // whose members are the cases, if any
	shape      position.Shape
	size       int
	order      int // of discovery
}

// branch is the part of a trail that one literal depends on.
type branch struct {
	trail *trail
	end   literal
}

type forcingSearch struct {
	*graph
	p    *Position
	mode Mode

	trails []trail    // by assumption
	best   []argument // by conclusion, or just one
	found  int

	queues   queues
	left     []remainder // by group, on the trail being followed
	branches []branch
	walk     []literal
	marks    []uint32 // by literal
	stamp    uint32

	working   *Position         // the position less the trail's false literals
	synced    int               // how many of them it has lost; -1 before it is copied
	showing   bool              // whether lemmas are kept to be shown
	lost      position.Premises // of the lemma in hand
	premises  []literal         // memory for the lemmas
	cellsRead []int             // likewise

	hasInnerChains bool     // whether any lemma so far is a chain
	counted        []uint64 // the inner chains that an argument has paid for
}

func (s *forcingSearch) reset(p *Position, mode Mode) {
	s.graph, s.p, s.mode = graphOf(p), p, mode
	n := s.literalCount()
	s.trails = slices.Grow(s.trails[:0], n)[:n]
	for i := range s.trails {
		s.trails[i].done = false
	}
	s.best = position.Resize(s.best, 1)
	if p.Thorough {
		s.best = position.Resize(s.best, n)
	}
	s.left, s.marks, s.stamp = position.Resize(s.left, len(s.remainders)), position.Resize(s.marks, n), 0
	for side := range s.queues.items {
		s.queues.items[side] = position.Resize(s.queues.items[side], len(s.vertices)+1)
	}
	s.premises, s.cellsRead, s.hasInnerChains = s.premises[:0], s.cellsRead[:0], false
}

// eachStart visits the true literal of each candidate that the mode may assume.
func (s *forcingSearch) eachStart(visit func(literal, *vertex)) {
	for n := 1; n < len(s.vertices); n++ {
		if (n%32 == 0 || s.mode.Lemmas != nil) && s.p.Halted() {
			return
		}
		// As on the scale, only a dynamic search starts from a cell with two candidates.
		v := &s.vertices[n]
		if v.inCell > 1 || v.inCell == 1 && s.mode.Dynamic {
			visit(literal(2*n+1), v)
		}
	}
}

func (s *forcingSearch) findAll() {
	if s.mode.Dynamic {
		s.eachStart(s.findContradictions)
	}
	if !s.mode.OneDigit {
		s.eachStart(s.findAgreements)
	}
}

// findSomeContradictions begins with the cells that have the fewest candidates,
// where a removal is worth the most.
func (s *forcingSearch) findSomeContradictions() {
	found := 0
	for others := uint16(1); int(others) < s.p.Size; others++ {
		for n := 1; n < len(s.vertices); n++ {
			start, c := literal(2*n+1), s.vertices[n].candidate
			isTrue := len(s.p.Answer) > 0 && int(s.p.Answer[c.Cell()]) == c.Digit()
			if s.vertices[n].inCell != others || isTrue {
				continue
			}
			if found >= s.mode.Enough && !s.p.Thorough || s.p.Halted() {
				return
			}
			if s.refute(start) {
				found++
			}
		}
	}
}

// refute weighs the contradiction that an assumption leads to, if there is one.
func (s *forcingSearch) refute(start literal) bool {
	if s.follow(start).clash == 0 {
		return false
	}
	a := argument{conclusion: start.opposite(), start: start, shape: position.ByContradiction}
	s.weigh(a, s.branchesOf(&a))
	return true
}

func (s *forcingSearch) findContradictions(l literal, _ *vertex) {
	s.refute(l)
	s.refute(l.opposite())
}

// findAgreements examines the cases of a candidate, then of each of its units in
// which it is the first place, then of its cell if it is the last there.
func (s *forcingSearch) findAgreements(l literal, v *vertex) {
	if s.mode.Dynamic && v.inCell > 1 {
		s.agree(argument{start: l, shape: position.ByCandidate})
	}
	for _, g := range v.groups[1:] {
		if members := s.members[g]; len(members) > 1 && members[0] == l.opposite() {
			s.agree(argument{start: l, group: g, shape: position.ByUnit})
		}
	}
	if g := v.groups[0]; s.members[g][v.inCell] == l.opposite() {
		s.agree(argument{start: s.members[g][0].opposite(), group: g, shape: position.ByCell})
	}
}

// agree weighs each literal that all the cases of an argument reach.
func (s *forcingSearch) agree(a argument) {
	branches := s.branchesOf(&a)
	for side := 1; side >= 0; side-- {
	conclusions:
		for _, l := range branches[0].trail.reached[side] {
			for _, b := range branches[1:] {
				if !b.trail.has(l) {
					continue conclusions
				}
			}
			for i := range branches {
				branches[i].end = l
			}
			a.conclusion = l
			s.weigh(a, branches)
		}
	}
}

// branchesOf returns an argument's branches, which are valid until the next call.
func (s *forcingSearch) branchesOf(a *argument) []branch {
	branches := s.branches[:0]
	switch a.shape {
	case position.ByContradiction:
		t := s.follow(a.start)
		branches = append(branches, branch{t, t.clash | 1}, branch{t, t.clash &^ 1})
	case position.ByCandidate:
		ifTrue, ifFalse := s.follow(a.start), s.follow(a.start.opposite())
		branches = append(branches, branch{ifTrue, a.conclusion}, branch{ifFalse, a.conclusion})
	default:
		for _, member := range s.members[a.group] {
			branches = append(branches, branch{s.follow(member.opposite()), a.conclusion})
		}
	}
	s.branches = branches
	return branches
}

// weigh measures an argument, and keeps it if it is the best so far.
func (s *forcingSearch) weigh(a argument, branches []branch) {
	best := &s.best[0]
	if s.p.Thorough {
		best = &s.best[a.conclusion]
	}
	most := math.MaxInt32
	if best.conclusion != 0 {
		most = best.size
		if a.shape >= best.shape {
			most--
		}
	}
	// The size starts as a lower bound, and is made exact a branch at a time.
	for _, b := range branches {
		a.size += int(b.trail.node(b.end).size)
	}
	s.counted = s.counted[:0]
	for _, b := range branches {
		if a.size > most {
			return
		}
		a.size -= int(b.trail.node(b.end).size)
		nodes := s.ancestors(b.trail, b.end, most-a.size)
		a.size += len(nodes)
		if b.end != b.trail.clash {
			known := &b.trail.nodes[b.end].size
			*known = max(*known, uint16(len(nodes)))
		}
		if s.hasInnerChains {
			a.size += s.innerSize(b.trail, nodes)
		}
	}
	if a.size <= most {
		s.found++
		*best = a
		best.order = s.found
	}
}

func (s *forcingSearch) deduce(a *argument) *Deduction {
	d := beginChain(s.p, s.mode.ID, rankOf(s.mode.Base, a.size, a.shape))
	d.Proof.HasLemmas = s.mode.Lemmas != nil
	conclude(d, s.graph, a.conclusion)
	if a.shape == position.ByUnit {
		d.Technique, d.Bases = cmp.Or(s.mode.ByUnit, s.mode.ID), append(d.Bases, s.unitOf[a.group])
	}
	if s.p.Detailed && s.mode.Lemmas != nil {
		// Keeping every lemma is slow, so only the winner's trails are followed
		// again to do that.
		for _, b := range s.branchesOf(a) {
			b.trail.done = false
		}
		s.showing = true
		s.branchesOf(a)
		s.showing = false
		if s.p.Halted() { // the trails may have stopped short
			return d
		}
	}
	for _, b := range s.branchesOf(a) {
		d.Proof.Links = s.appendBranch(d.Proof.Links, b)
		if s.mode.Enough > 0 {
			d.Cells = s.appendCellsRead(d.Cells, b.trail)
		}
	}
	return d
}

// appendBranch appends the links of a branch, each after those it follows from.
func (s *forcingSearch) appendBranch(links []position.Link, b branch) []position.Link {
	s.stamp++
	s.walk = s.walk[:0]
	return s.appendLink(links, b.trail, b.end)
}

func (s *forcingSearch) appendLink(links []position.Link, t *trail, l literal) []position.Link {
	s.marks[l] = s.stamp
	c := t.node(l).cause
	next := s.link(l, position.InCell, c == assumption)
	var room [1]literal
	for _, parent := range s.parents(t, l, &room) {
		if parent == l.opposite() {
			continue
		}
		if s.marks[parent] != s.stamp {
			links = s.appendLink(links, t, parent)
		}
		if s.p.Detailed {
			next.From = append(next.From, slices.Index(s.walk, parent))
		}
	}
	switch {
	case next.Assumed:
	case next.IsTrue:
		next.Unit = s.unitOf[c]
	case c >= byLemma:
		next.Lemma = t.lemmas[c-byLemma].shown
	}
	s.walk = append(s.walk, l)
	return append(links, next)
}
