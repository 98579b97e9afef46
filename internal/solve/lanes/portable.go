package lanes

import (
	"math"
	"math/bits"
)

// portableSearch runs a depth-first search in each lane of a word. A lane that
// runs out of nodes takes the next puzzle, or else a node from another lane.
type portableSearch struct {
	grid   wordGrid
	views  cellViews
	live   uint64 // the lanes that hold a node
	paths  [laneCount]path
	next   int // the next puzzle of the batch
	ledger ledger

	// A walk, or a puzzle on its own, is a batch of one.
	alone         batch
	aloneCount    [1]uint64
	aloneSolution [LineLen]byte
}

// path is the search in one lane. It has a node waiting for each digit that it has
// guessed, and those below bottom have gone to other lanes.
type path struct {
	wordLane
	puzzle      uint16
	bottom, top int
	waiting     [81 + 1]Node
}

func newPortableSearch() search {
	s := new(portableSearch)
	s.grid.link()
	s.views.link(&s.grid)
	for i := range s.paths {
		s.paths[i].wordLane = wordLaneOf(i)
	}
	return s
}

// firstOf returns the path of the first of some lanes.
func (s *portableSearch) firstOf(lanes uint64) *path {
	return &s.paths[uint(bits.TrailingZeros64(lanes))/laneBits]
}

func (s *portableSearch) try(b *batch) {
	s.reset(b, 0)
	for i := range s.paths {
		s.refill(&s.paths[i])
	}
	for s.live != 0 {
		s.step()
	}
	s.ledger.batch = nil
}

func (s *portableSearch) reset(b *batch, next int) {
	s.ledger.batch, s.next, s.live = b, next, 0
	for i := range s.paths {
		s.paths[i].bottom, s.paths[i].top = 0, 0
	}
}

// step sweeps once, and attends to each lane that has died, is solved or has stalled.
func (s *portableSearch) step() {
	alive, solved, changed := s.grid.sweep()
	for events := s.live & (^alive | solved | ^changed); events != 0; events &= events - 1 {
		p := s.firstOf(events)
		switch {
		case alive&p.flag() == 0:
			s.ledger.metDeadEnds(1)
		case solved&p.flag() != 0:
			if solution := s.ledger.found(p.puzzle); solution != nil {
				s.grid.spell(p.wordLane, solution)
			}
		case s.ledger.spend(p.puzzle) != 0:
			s.split(p)
			continue
		}
		s.backtrack(p)
	}
	if s.live != laneFlags {
		s.share()
	}
}

func (s *portableSearch) split(p *path) {
	rest := &p.waiting[p.top]
	p.top++
	cell := s.saveAndChoose(p.wordLane, rest)
	box, place := cell/9, cell%9
	lowest := rest[box][place] & -rest[box][place]
	rest.exclude(box, place, lowest)
	s.grid.place(p.wordLane, box, place, lowest)
}

func (s *portableSearch) backtrack(p *path) {
	if p.top == p.bottom || s.ledger.isOpen(p.puzzle) == 0 {
		p.bottom, p.top = 0, 0
		s.refill(p)
		return
	}
	p.top--
	s.grid.load(p.wordLane, &p.waiting[p.top])
}

// refill gives a lane the next puzzle, or leaves it idle.
func (s *portableSearch) refill(p *path) {
	s.live &^= p.flag()
	if s.next < len(s.ledger.counts) {
		s.ledger.parse(s.next, &p.waiting[0])
		s.ledger.open(s.next, 0)
		s.occupy(p, uint16(s.next), &p.waiting[0])
		s.next++
	}
}

func (s *portableSearch) occupy(p *path, puzzle uint16, n *Node) {
	s.grid.load(p.wordLane, n)
	p.puzzle = puzzle
	s.live |= p.flag()
}

// share gives idle lanes the oldest nodes of others, which have most below them.
func (s *portableSearch) share() {
	for i := range s.paths {
		if giver := &s.paths[i]; giver.bottom < giver.top && s.live != laneFlags {
			s.occupy(s.firstOf(laneFlags&^s.live), giver.puzzle, &giver.waiting[giver.bottom])
			giver.bottom++
		}
	}
}

func (s *portableSearch) solo(start Node, limit uint64, second *[81]byte) (count uint64, solution [81]byte) {
	s.start(start)
	s.alone.limit, s.alone.second = limit, second
	for s.live != 0 && s.ledger.isOpen(0) != 0 {
		s.step()
	}
	return s.aloneCount[0], [81]byte(s.aloneSolution[:])
}

func (s *portableSearch) start(n Node) {
	s.alone = batch{limit: math.MaxUint64, counts: s.aloneCount[:], solutions: s.aloneSolution[:]}
	s.reset(&s.alone, 1)
	s.ledger.luck = 0 // so that the same node always gives the same solution
	s.ledger.open(0, 0)
	s.occupy(&s.paths[0], 0, &n)
}

func (s *portableSearch) advance(splits int) (solutions uint64, more bool) {
	// A step splits at most a node a lane, so this budget never runs out.
	s.aloneCount[0], s.ledger.left[0] = 0, int32(splits+laneCount)
	for s.live != 0 && s.ledger.left[0] > laneCount {
		s.step()
	}
	return s.aloneCount[0], s.live != 0
}

func (s *portableSearch) drain(visit func(*Node)) {
	for ; s.live != 0; s.live &= s.live - 1 {
		p := s.firstOf(s.live)
		s.grid.save(p.wordLane, &p.waiting[p.top])
		for i := p.bottom; i <= p.top; i++ {
			visit(&p.waiting[i])
		}
	}
}
