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
	emptied               func(w *byte) (lanes uint32)
	triples               func(w *byte)
	choose, chooseQuickly func(w *byte, from *uint16)
	chooseInPlace         func(w *byte, parent, previous *uint16)
	branch                func(w *byte, parent *uint16, rest bool)
	push                  func(w *byte, to *uint16, lanes uint32)
	sift                  func(to, from *uint16, lanes uint32)
}

// The rows of the stack hold two piles of nodes. The main one grows from 0.
const (
	// The front pile never reaches two vectors, and a push may write one more.
	frontBase = layout.StackLen - 3*layout.MaxLanes

	// mostPutOff is the size of the main pile from which it is searched.
	mostPutOff = 1024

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
	ledger      ledger
	dive        dive
	soloStack   *soloStack
	lines       [layout.MaxLanes * LineLen]byte
}

func (s *vectorSearch[V]) width() int       { return len(s.w.Puzzle) }
func (s *vectorSearch[V]) workspace() *byte { return (*byte)(unsafe.Pointer(s.w)) }
func (s *vectorSearch[V]) at(i int) *uint16 { return &s.w.Stack[0][i:][:s.width()][0] }

// hasRoom reports whether the main pile can take two vectors of children.
func (s *vectorSearch[V]) hasRoom() bool { return s.main+2*s.width() <= frontBase }

func firstLanes(n int) uint32 { return uint32(1<<n - 1) }

// try has three orders of search, and goes by the puzzles that came before.
//
// Most of a puzzle that has many solutions need never be looked at. So as a rule the front pile
// follows one line of guesses in each puzzle, and puts off the other children on the main one.
// Where solutions abound and few are sought, a dive saves even their sweeps. Where every search
// runs out, nothing can be saved, and the main pile alone is quickest.
func (s *vectorSearch[V]) try(b *batch) {
	s.ledger.batch, s.main, s.front = b, 0, frontBase
	for next := 0; next < len(b.counts); {
		switch {
		case s.ledger.divesPay():
			next = s.runDive(next)
		case s.ledger.searchesRunOut():
			next += s.admit(next, &s.main, atRoot)
		default:
			next = s.followFirstGuesses(next)
		}
		for s.main >= s.width() || s.main > 0 && next == len(b.counts) {
			s.step(&s.main, min(s.width(), s.main))
		}
	}
	s.ledger.batch = nil
}

// followFirstGuesses takes puzzles from next on through the front pile, and returns the first
// that it did not take. It leaves all their nodes on the main pile.
func (s *vectorSearch[V]) followFirstGuesses(next int) int {
	for s.main < mostPutOff {
		if s.front-frontBase >= s.width() {
			s.step(&s.front, s.width())
		} else if next < len(s.ledger.counts) && !s.ledger.divesPay() {
			next += s.admit(next, &s.front, atRoot)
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
	return next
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
	s.ledger.exhausted = min(s.ledger.exhausted+n, batchLen)
	s.pushLanes(to, open)
	return n
}

// step splits the top n nodes of a pile. One child of each goes back there, and any
// other to the main pile.
func (s *vectorSearch[V]) step(pile *int, n int) {
	*pile -= n
	puzzles := &s.w.Puzzle
	*puzzles = V(s.w.Stack[puzzleRow][*pile:])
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

	choose, e := s.choose, inSearch
	if s.ledger.solutionsAbound() {
		choose, e = s.chooseQuickly, inHaste
	}
	choose(s.workspace(), s.at(*pile))
	s.gatherOptions()
	first := s.searchChild(&s.w.Parent, live, false, e)
	s.pushLanes(pile, first)
	second := s.searchChild(&s.w.Parent, live, true, e)
	if pile != &s.main {
		s.pushLanes(&s.main, second&first)
		second &^= first
	}
	s.pushLanes(pile, second)
}

// gatherOptions readies the chosen cells for branch.
func (s *vectorSearch[V]) gatherOptions() {
	w := s.w
	for lane := range s.width() {
		w.Options[lane] = w.Parent[w.Choice[lane]][lane]
	}
}

// pushLanes writes some of the current nodes at a place in the stack, and moves that on.
func (s *vectorSearch[V]) pushLanes(to *int, lanes uint32) {
	if lanes != 0 {
		s.push(s.workspace(), s.at(*to), lanes)
		*to += bits.OnesCount32(lanes)
	}
}

// pushNode puts one node on the main pile.
func (s *vectorSearch[V]) pushNode(n *Node, puzzle uint16) {
	for i := range 81 {
		s.w.Stack[i][s.main] = n[i/9][i%9]
	}
	s.w.Stack[puzzleRow][s.main] = puzzle
	s.main++
}

func (s *vectorSearch[V]) solo(start Node, limit uint64, second *[81]byte) (count uint64, solution [81]byte) {
	count = s.soloStack.try(&start, limit, &solution, second)
	return count, solution
}

// abandon leaves a puzzle unsettled, unless it is closed.
func (l *ledger) abandon(puzzle uint16) {
	if l.isOpen(puzzle) != 0 {
		l.counts[puzzle], l.left[puzzle%batchLen] = Unsettled, -1
	}
}

// searchesRunOut reports whether every search has long had to look at all of its tree, as
// when each puzzle has one solution and two are sought. The order then makes no difference.
func (l *ledger) searchesRunOut() bool { return l.exhausted >= batchLen }
