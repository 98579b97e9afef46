//go:build (amd64 || arm64) && !purego

package lanes

import (
	"math/bits"
	"unsafe"

	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// routines is the assembly for one instruction set. Each call takes well under a
// microsecond, and the loops stay in Go, where they can be preempted.
type routines struct {
	parse, emit           func(w, lines *byte)
	sweep                 func(w *byte) (alive, solved, stalled uint32)
	triples               func(w *byte)
	choose, chooseQuickly func(w *byte, from *uint16)
	chooseInPlace         func(w *byte, parent, previous *uint16)
	branch                func(w *byte, parent *uint16, rest bool)
	push                  func(w *byte, to *uint16, lanes uint32)
	sift                  func(nodes *uint16, lanes uint32)
}

// effort says how much is deduced about nodes before they are split.
type effort struct {
	// Sweeping stops when only so many sixteenths of the nodes are still changing. It
	// is cheaper to split those early than to keep the other lanes waiting.
	stragglers int

	// Triples are looked for once, when the first node stalls.
	triples bool
}

var (
	atRoot   = effort{stragglers: 2, triples: true}
	inSearch = effort{stragglers: 4}
	inHaste  = effort{stragglers: 6} // where cells are chosen quickly
)

// puzzleRow is the row of the stack that says whose each node is.
const puzzleRow = 81

// vectorSearch keeps the open nodes of all its puzzles together, in a pile at the bottom of
// the stack. Each step takes a vector of them off the pile, and pushes back the children that
// survive. A set of lanes is a uint32 with a bit for each.
type vectorSearch[V layout.Vector] struct {
	routines
	w         *layout.Workspace[V]
	top       int // of the pile
	ledger    ledger
	dive      dive
	soloStack *soloStack
	lines     [layout.MaxLanes * LineLen]byte
}

func (s *vectorSearch[V]) width() int       { return len(s.w.Puzzle) }
func (s *vectorSearch[V]) workspace() *byte { return (*byte)(unsafe.Pointer(s.w)) }
func (s *vectorSearch[V]) at(i int) *uint16 { return &s.w.Stack[0][i:][:s.width()][0] }

// hasRoom reports whether the pile can take two vectors of children.
func (s *vectorSearch[V]) hasRoom() bool { return s.top+2*s.width() <= layout.StackLen }

func firstLanes(n int) uint32 { return uint32(1<<n - 1) }

// try takes new puzzles only when the pile cannot fill the lanes.
func (s *vectorSearch[V]) try(b *batch) {
	s.ledger.batch, s.top = b, 0
	for next := 0; next < len(b.counts) || s.top > 0; {
		switch {
		case s.top >= s.width() || next == len(b.counts):
			s.step(min(s.width(), s.top))
		case s.ledger.solutionsAbound():
			next = s.runDive(next)
		default:
			next += s.admit(next, &s.top, atRoot)
		}
	}
	s.ledger.batch = nil
}

// admit starts a vector of puzzles, pushes those that need a search, and returns how many it took.
func (s *vectorSearch[V]) admit(first int, to *int, e effort) int {
	b, w := s.ledger.batch, s.w
	n := min(s.width(), len(b.counts)-first)
	lines := func(text []byte) *byte { return &text[first*LineLen:][:s.width()*LineLen][0] }

	s.parse(s.workspace(), lines(b.puzzles))
	for i := first; i < min(first+n, len(b.exclusions)); i++ {
		e := b.exclusions[i]
		w.Boxes[e.box].Cells[e.place][i-first] &^= e.digits
	}
	open, solved := s.propagate(firstLanes(n), e)
	if solved != 0 {
		s.emit(s.workspace(), lines(b.solutions))
	}
	for lane := range n {
		s.ledger.open(first+lane, uint64(solved>>lane&1))
		w.Puzzle[lane] = uint16(first + lane)
	}
	s.pushLanes(to, open)
	return n
}

// step splits the top n nodes of the pile.
func (s *vectorSearch[V]) step(n int) {
	s.top -= n
	puzzles := &s.w.Puzzle
	*puzzles = V(s.w.Stack[puzzleRow][s.top:])
	var live uint32
	for lane := n - 1; lane >= 0; lane-- {
		live = live<<1 | s.ledger.spend((*puzzles)[lane])
	}
	switch {
	case !s.hasRoom():
		for lane := range n {
			s.ledger.abandon((*puzzles)[lane])
		}
	case live == 0:
	case bits.OnesCount32(live) <= n-s.width()/4: // too many idle lanes: close up and take more
		s.sift(s.at(s.top), live)
		s.top += bits.OnesCount32(live)
	default:
		s.choose(s.workspace(), s.at(s.top))
		s.gatherOptions()
		s.pushLanes(&s.top, s.searchChild(&s.w.Parent, live, false, inSearch))
		s.pushLanes(&s.top, s.searchChild(&s.w.Parent, live, true, inSearch))
	}
}

// abandon leaves a puzzle unsettled, unless it is closed.
func (l *ledger) abandon(puzzle uint16) {
	if l.isOpen(puzzle) != 0 {
		l.counts[puzzle], l.left[puzzle%batchLen] = Unsettled, -1
	}
}

// gatherOptions readies the chosen cells for branch.
func (s *vectorSearch[V]) gatherOptions() {
	w := s.w
	for lane := range s.width() {
		w.Options[lane] = w.Parent[w.Choice[lane]][lane]
	}
}

// searchChild makes and sweeps a child of each live lane, and returns those that
// are still open.
func (s *vectorSearch[V]) searchChild(parent *[81]V, live uint32, rest bool, e effort) (open uint32) {
	s.branch(s.workspace(), &parent[0][0], rest)
	open, solved := s.propagate(live, e)
	s.ledger.metDeadEnds(bits.OnesCount32(live &^ (open | solved)))
	for spelled := false; solved != 0; solved &= solved - 1 {
		lane := bits.TrailingZeros32(solved)
		solution := s.ledger.found(s.w.Puzzle[lane])
		if solution == nil {
			continue
		}
		if !spelled {
			s.emit(s.workspace(), &s.lines[0])
			spelled = true
		}
		*solution = *lineOf(s.lines[:], lane)
	}
	return open
}

// propagate sweeps the current nodes, and sorts the live ones that survive.
func (s *vectorSearch[V]) propagate(live uint32, e effort) (open, solved uint32) {
	mayStraggle := bits.OnesCount32(live) * e.stragglers / 16
	for {
		alive, solved, stalled := s.sweep(s.workspace())
		live &= alive
		open = live &^ solved
		if e.triples && open&stalled != 0 {
			s.triples(s.workspace())
			e.triples = false
		} else if bits.OnesCount32(open&^stalled) <= mayStraggle {
			return open, live & solved
		}
	}
}

// pushLanes writes some of the current nodes at a place in the stack, and moves that on.
func (s *vectorSearch[V]) pushLanes(to *int, lanes uint32) {
	if lanes != 0 {
		s.push(s.workspace(), s.at(*to), lanes)
		*to += bits.OnesCount32(lanes)
	}
}

// pushNode puts one node on the pile.
func (s *vectorSearch[V]) pushNode(n *Node, puzzle uint16) {
	for i := range 81 {
		s.w.Stack[i][s.top] = n[i/9][i%9]
	}
	s.w.Stack[puzzleRow][s.top] = puzzle
	s.top++
}

func (s *vectorSearch[V]) solo(start Node, limit uint64, second *[81]byte) (count uint64, solution [81]byte) {
	count = s.soloStack.try(&start, limit, &solution, second)
	return count, solution
}

func (s *vectorSearch[V]) start(n Node) {
	s.top = 0
	s.pushNode(&n, 0)
}

// advance chooses quickly, since a long count meets few dead ends.
func (s *vectorSearch[V]) advance(splits int) (solutions uint64, more bool) {
	for splits > 0 && s.top > 0 && s.hasRoom() {
		n := min(s.width(), s.top)
		s.top -= n
		splits -= n
		s.chooseQuickly(s.workspace(), s.at(s.top))
		s.gatherOptions()
		for _, rest := range [2]bool{false, true} {
			s.branch(s.workspace(), &s.w.Parent[0][0], rest)
			open, solved := s.propagate(firstLanes(n), inHaste)
			solutions += uint64(bits.OnesCount32(solved))
			s.pushLanes(&s.top, open)
		}
	}
	return solutions, s.top > 0
}

func (s *vectorSearch[V]) drain(visit func(*Node)) {
	for ; s.top > 0; s.top-- {
		var n Node
		for i := range 81 {
			n[i/9][i%9] = s.w.Stack[i][s.top-1]
		}
		visit(&n)
	}
}
