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
	parse, emit func(w, lines *byte)
	sweep       func(w *byte) (alive, solved, stalled uint32)
	choose      func(w *byte, from *uint16)
	branch      func(w *byte, rest bool)
	push        func(w *byte, to *uint16, lanes uint32)
	sift        func(to, from *uint16, lanes uint32)
}

// Sweeping stops when only so many sixteenths of the nodes are still changing. It
// is cheaper to split those early than to keep the other lanes waiting.
const (
	stragglersAtFirst  = 2
	stragglersInSearch = 5
)

// The rows of the stack hold two piles of nodes. The main one grows from 0.
const (
	// The front pile never reaches two vectors, and a push may write one more.
	frontBase = layout.StackLen - 3*layout.MaxLanes

	// diveUntil is the size of the main pile that ends a dive.
	diveUntil = 1024

	// puzzleRow says whose each node is.
	puzzleRow = 81
)

// vectorSearch keeps the open nodes of all its puzzles together. Each step takes a
// vector of them off a pile, and pushes back the children that survive. A set of
// lanes is a uint32 with a bit for each.
type vectorSearch[V layout.Vector] struct {
	routines
	w           *layout.Workspace[V]
	main, front int // the tops of the piles
	soloStack   *soloStack
	ledger      ledger
	lines       [layout.MaxLanes * LineLen]byte
}

func (s *vectorSearch[V]) width() int       { return len(s.w.Puzzle) }
func (s *vectorSearch[V]) workspace() *byte { return (*byte)(unsafe.Pointer(s.w)) }
func (s *vectorSearch[V]) at(i int) *uint16 { return &s.w.Stack[0][i:][:s.width()][0] }

func firstLanes(n int) uint32 { return uint32(1<<n - 1) }

// try alternates between two orders. A dive follows one line of guesses in each
// puzzle, keeps the lanes full with new puzzles, and leaves the other children on
// the main pile. Most puzzles that have many solutions end there, and those
// children are never looked at. Then whatever is still wanted is searched in full.
func (s *vectorSearch[V]) try(b *batch) {
	s.ledger.batch, s.main, s.front = b, 0, frontBase
	for next := 0; next < len(b.counts); {
		for s.main < diveUntil {
			if s.front-frontBase >= s.width() {
				s.step(&s.front, s.width())
			} else if next < len(b.counts) {
				next += s.admit(next)
			} else {
				break
			}
		}
		for s.front > frontBase {
			n := min(s.width(), s.front-frontBase)
			s.front -= n
			s.sift(s.at(s.main), s.at(s.front), firstLanes(n))
			s.main += n
		}
		for s.main >= s.width() || s.main > 0 && next == len(b.counts) {
			s.step(&s.main, min(s.width(), s.main))
		}
	}
	s.ledger.batch = nil
}

// admit starts a vector of puzzles, and returns how many there were.
func (s *vectorSearch[V]) admit(first int) int {
	b, w := s.ledger.batch, s.w
	n := min(s.width(), len(b.counts)-first)
	lines := func(text []byte) *byte { return &text[first*LineLen:][:s.width()*LineLen][0] }

	s.parse(s.workspace(), lines(b.puzzles))
	for i := first; i < min(first+n, len(b.exclusions)); i++ {
		e := b.exclusions[i]
		w.Boxes[e.box].Cells[e.place][i-first] &^= e.digits
	}
	open, solved := s.propagate(firstLanes(n), stragglersAtFirst)
	if solved != 0 {
		s.emit(s.workspace(), lines(b.solutions))
	}
	for lane := range n {
		s.ledger.open(first+lane, uint64(solved>>lane&1))
		w.Puzzle[lane] = uint16(first + lane)
	}
	s.pushLanes(&s.front, open)
	return n
}

// step splits the top n nodes of a pile. One child of each goes back there, and any
// other to the main pile.
func (s *vectorSearch[V]) step(pile *int, n int) {
	*pile -= n
	s.w.Puzzle = V(s.w.Stack[puzzleRow][*pile:])
	puzzles := &s.w.Puzzle
	var live uint32
	for lane := n - 1; lane >= 0; lane-- {
		live = live<<1 | s.ledger.spend((*puzzles)[lane])
	}
	switch {
	case !s.hasRoom():
		for lane := range n {
			s.ledger.abandon((*puzzles)[lane])
		}
		return
	case live == 0:
		return
	case bits.OnesCount32(live) <= n-s.width()/4: // too many idle lanes: close up and take more
		s.sift(s.at(*pile), s.at(*pile), live)
		*pile += bits.OnesCount32(live)
		return
	}

	s.chooseCells(*pile)
	first := s.searchChild(live, false)
	s.pushLanes(pile, first)
	second := s.searchChild(live, true)
	if pile != &s.main {
		s.pushLanes(&s.main, second&first)
		second &^= first
	}
	s.pushLanes(pile, second)
}

// searchChild makes and sweeps a child of each live lane, and returns those that
// are still open.
func (s *vectorSearch[V]) searchChild(live uint32, rest bool) (open uint32) {
	s.branch(s.workspace(), rest)
	open, solved := s.propagate(live, stragglersInSearch)
	for spelled := false; solved != 0; solved &= solved - 1 {
		lane := bits.TrailingZeros32(solved)
		if solution := s.ledger.found(s.w.Puzzle[lane]); solution != nil {
			if !spelled {
				s.emit(s.workspace(), &s.lines[0])
				spelled = true
			}
			*solution = *lineOf(s.lines[:], lane)
		}
	}
	return open
}

// abandon leaves a puzzle unsettled, unless it is closed.
func (l *ledger) abandon(puzzle uint16) {
	if l.isOpen(puzzle) != 0 {
		l.counts[puzzle], l.left[puzzle%batchLen] = Unsettled, -1
	}
}

// hasRoom reports whether the main pile can take two vectors of children.
func (s *vectorSearch[V]) hasRoom() bool { return s.main+2*s.width() <= frontBase }

// chooseCells readies the nodes at a place in the stack for branch.
func (s *vectorSearch[V]) chooseCells(from int) {
	w := s.w
	s.choose(s.workspace(), s.at(from))
	for lane := range s.width() {
		w.Options[lane] = w.Parent[w.Choice[lane]][lane]
	}
}

// propagate sweeps the current nodes, and sorts the live ones that survive.
func (s *vectorSearch[V]) propagate(live uint32, stragglers int) (open, solved uint32) {
	mayStraggle := bits.OnesCount32(live) * stragglers / 16
	for {
		alive, solved, stalled := s.sweep(s.workspace())
		live &= alive
		if open = live &^ solved; bits.OnesCount32(open&^stalled) <= mayStraggle {
			return open, live & solved
		}
	}
}

func (s *vectorSearch[V]) pushLanes(pile *int, lanes uint32) {
	if lanes != 0 {
		s.push(s.workspace(), s.at(*pile), lanes)
		*pile += bits.OnesCount32(lanes)
	}
}

func (s *vectorSearch[V]) solo(start Node, limit uint64, second *[81]byte) (count uint64, solution [81]byte) {
	count = s.soloStack.try(&start, limit, &solution, second)
	return count, solution
}

func (s *vectorSearch[V]) start(n Node) {
	for box := range 9 {
		for place, cell := range n[box] {
			s.w.Stack[9*box+place][0] = cell
		}
	}
	s.main = 1
}

func (s *vectorSearch[V]) advance(splits int) (solutions uint64, more bool) {
	for splits > 0 && s.main > 0 && s.hasRoom() {
		n := min(s.width(), s.main)
		s.main -= n
		splits -= n
		s.chooseCells(s.main)
		for _, rest := range [2]bool{false, true} {
			s.branch(s.workspace(), rest)
			open, solved := s.propagate(firstLanes(n), stragglersInSearch)
			solutions += uint64(bits.OnesCount32(solved))
			s.pushLanes(&s.main, open)
		}
	}
	return solutions, s.main > 0
}

func (s *vectorSearch[V]) drain(visit func(*Node)) {
	for ; s.main > 0; s.main-- {
		var n Node
		for i := range 81 {
			n[i/9][i%9] = s.w.Stack[i][s.main-1]
		}
		visit(&n)
	}
}
