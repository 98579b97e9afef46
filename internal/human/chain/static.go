package chain

import (
	"math"
	"slices"

	"github.com/sudoku/sudoku/internal/human/position"
)

// Static finds single chains of links that the position already has. In a
// forcing chain, an assumption leads to its own opposite. In a cycle it leads back
// to itself, so that every other node is true, one way round or the other.
func Static(p *Position, passes []Pass, yield func(*Deduction) bool) {
	s := position.Scratch[staticSearch](p)
	s.reset(p)
	for _, s.pass = range passes {
		if s.wants(s.pass.Cycle, shortestChain) && !p.Halted() {
			s.search()
		}
	}
	slices.SortStableFunc(s.chains, func(a, b staticChain) int { return a.compare(b.rank) })
	for _, chain := range s.chains {
		if !yield(s.deduce(chain)) {
			return
		}
	}
}

const shortestChain = 4

// Pass is a choice of links, and what its cycles and chains are called.
type Pass struct {
	Shape        position.Shape
	Cycle, Chain Kind
}

// hop is two links: a true node makes a rival false, which makes another true.
type hop struct {
	rival, to literal
	group     group // in which the rival leaves only one
}

// visit is a true node in a search, and the index of the visit before it.
type visit struct {
	hop
	from uint16
}

type staticChain struct {
	rank
	kind  Kind
	start literal
	hops  []hop
}

type staticSearch struct {
	*graph
	p      *Position
	pass   Pass
	toBeat rank // what a chain must beat to be kept
	reach  reach
	chains []staticChain
	paths  []hop // memory for the chains

	strong, hops [][]hop // by number: from it as a false node, and as a true one
	memory       []hop
	queue        []visit

	// Marks by number. Raising the stamp clears them.
	visited, rival, seesTrue []uint32
	stamp, cycleStamp        uint32
	victims                  []Candidate
}

func (s *staticSearch) reset(p *Position) {
	s.graph, s.p, s.chains, s.paths = graphOf(p), p, s.chains[:0], s.paths[:0]
	n := len(s.vertices)
	s.strong, s.hops, s.queue = position.Resize(s.strong, n), position.Resize(s.hops, n), position.Resize(s.queue, n+1)
	s.visited, s.rival = position.Resize(s.visited, n), position.Resize(s.rival, n)
	s.seesTrue = position.Resize(s.seesTrue, n)
	s.stamp, s.cycleStamp, s.toBeat = 0, 0, rank{value: math.Inf(1)}
}

// wants reports whether a chain of a size in this pass would be kept.
func (s *staticSearch) wants(t Kind, size int) bool {
	return t.ID != 0 && rankOf(t.Base, size, s.pass.Shape).compare(s.toBeat) < 0
}

// longest returns the most nodes that a chain can have and be kept.
func (s *staticSearch) longest(t Kind) int {
	most := s.literalCount()
	if s.wants(t, most) {
		return most
	}
	size := 0
	for s.wants(t, size+2) {
		size += 2
	}
	return size
}

func (s *staticSearch) search() {
	s.findHops()
	if !s.measureReach() {
		return
	}
	var toBeat rank
	var longestCycle, longestChain int
	for n := 1; n < len(s.vertices); n++ {
		if toBeat != s.toBeat {
			toBeat, longestCycle, longestChain = s.toBeat, s.longest(s.pass.Cycle), s.longest(s.pass.Chain)
		}
		start, strong := literal(2*n+1), s.strong[n]
		var cycle, chain int
		if s.reach.mayReturn(s.hops[n], strong) {
			cycle = longestCycle
		}
		if s.reach.falsifies(start, start) {
			chain = longestChain
		}
		s.fromTrue(start, cycle, chain)
		if s.reach.mayReturn(strong, strong) {
			s.fromFalse(start.opposite(), longestChain)
		}
	}
}

func (s *staticSearch) findHops() {
	memory := s.memory[:0]
	for n := 1; n < len(s.vertices); n++ {
		groups, start, self := s.vertices[n].groups, len(memory), literal(2*n)
		switch s.pass.Shape {
		case position.OneDigit:
			groups = groups[1:]
		case position.BivalueCells:
			groups = groups[:1]
		}
		for _, g := range groups {
			if s.remainders[g].members() == 2 {
				memory = append(memory, hop{self, (s.remainders[g] - remainder(self)).survivor(), g})
			}
		}
		s.strong[n] = memory[start:]
	}
	for n := 1; n < len(s.vertices); n++ {
		start := len(memory)
		for _, rival := range s.rivalsOf(literal(2 * n)) {
			for _, h := range s.strong[rival>>1] {
				if h.to.number() != n {
					memory = append(memory, h)
				}
			}
		}
		s.hops[n] = memory[start:]
	}
	s.memory = memory
}

func (s *staticSearch) rivalsOf(l literal) []literal {
	v := s.vertex(l)
	if s.pass.Shape == position.OneDigit {
		return v.rivals[v.inCell:]
	}
	return v.rivals
}

// fromTrue searches breadth first for cycles through a true node, and for the
// first chain from it to its opposite.
func (s *staticSearch) fromTrue(start literal, longestCycle, longestChain int) {
	if max(longestCycle, longestChain) < shortestChain {
		return
	}
	s.stamp++
	stamp, queue, visited := s.stamp, s.queue, s.visited
	for _, rival := range s.rivalsOf(start) {
		s.rival[rival>>1] = stamp
	}
	queue[0], visited[start>>1] = visit{hop: hop{to: start}}, stamp
	for head, tail, size := 0, 1, 2; head < tail && size <= max(longestCycle, longestChain-2); size += 2 {
		for end := tail; head < end; head++ {
			for _, h := range s.hops[queue[head].to>>1] {
				if visited[h.to>>1] == stamp {
					if h.to == start && size <= longestCycle {
						s.closeCycle(start, head, h, size)
					}
					continue
				}
				queue[tail], visited[h.to>>1] = visit{h, uint16(head)}, stamp
				if s.rival[h.to>>1] == stamp && size+2 <= longestChain {
					s.keep(s.pass.Chain, start, size+2, s.pathTo(tail, hop{rival: start.opposite()}))
					longestChain = 0
				}
				tail++
			}
		}
	}
}

// fromFalse searches for the first chain from a false node to its opposite.
func (s *staticSearch) fromFalse(start literal, longestChain int) {
	s.stamp++
	stamp, queue, visited := s.stamp, s.queue, s.visited
	hops := s.strong[start>>1]
	for head, tail, size, end := 0, 1, 2, 1; size <= longestChain; hops = s.hops[queue[head].to>>1] {
		for _, h := range hops {
			if h.to == start.opposite() {
				s.keep(s.pass.Chain, start, size, s.pathTo(head, h))
				return
			}
			if visited[h.to>>1] != stamp {
				queue[tail], visited[h.to>>1] = visit{h, uint16(head)}, stamp
				tail++
			}
		}
		head++
		if head == tail {
			return
		}
		if head == end {
			end, size = tail, size+2
		}
	}
}

// pathTo returns the hops to a visit and then one more, in the spare memory of
// paths, where they last only if they are kept.
func (s *staticSearch) pathTo(index int, last hop) []hop {
	start := len(s.paths)
	paths := append(s.paths, last)
	for ; index != 0; index = int(s.queue[index].from) {
		paths = append(paths, s.queue[index].hop)
	}
	s.paths = paths[:start]
	slices.Reverse(paths[start:])
	return paths[start:]
}

func (s *staticSearch) keep(t Kind, start literal, size int, hops []hop) {
	if !s.wants(t, size) {
		return
	}
	r := rankOf(t.Base, size, s.pass.Shape)
	if !s.p.Thorough {
		s.chains, s.toBeat = s.chains[:0], r
	}
	s.paths = s.paths[:len(s.paths)+len(hops)]
	s.chains = append(s.chains, staticChain{r, t, start, hops})
}

func (s *staticSearch) deduce(chain staticChain) *Deduction {
	d := beginChain(s.p, chain.kind.ID, chain.rank)
	add := func(l literal, unit int) {
		next := s.link(l, unit, len(d.Proof.Links) == 0)
		if s.p.Detailed && !next.Assumed {
			next.From = []int{len(d.Proof.Links) - 1}
		}
		d.Proof.Links = append(d.Proof.Links, next)
	}
	if chain.start.isTrue() {
		add(chain.start, position.InCell)
	}
	for _, h := range chain.hops {
		add(h.rival, position.InCell)
		if h.to != 0 {
			add(h.to, s.unitOf[h.group])
		}
	}
	d.Proof.IsCycle = chain.hops[len(chain.hops)-1].to == chain.start
	if d.Proof.IsCycle {
		d.Removes = append(d.Removes, s.victimsOf(chain.hops)...)
	} else {
		conclude(d, s.graph, chain.start.opposite())
	}
	return d
}
