//go:build (amd64 || arm64) && !purego

package lanes

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// Where solutions abound, the first guesses lead to them, and whatever is spent on the others
// is wasted. So a dive gives each puzzle a plain depth-first search, with one node at a time.
// Those nodes wait in a queue, which moves up the stack and leaves the old ones to go back to.

const (
	// The queue starts above the pile, which takes the puzzles that a dive gives up.
	queueBase = 8 * layout.MaxLanes

	// lastAdmission is the place from which a dive takes no new puzzles, and finishes those that it has.
	lastAdmission = 3072

	// retreatsAllowed is how often a puzzle may go back to an earlier guess before it is given up.
	retreatsAllowed = 12
)

type diveQueue struct {
	head, tail int
	guesses    [layout.StackLen]guess // by place
	divers     [batchLen]diver        // by puzzle
}

// guess is how the node at a place is split. It is zero until that is chosen.
type guess struct {
	cell, untried uint16
	earlier       uint16 // the diver's fork before this one
}

// diver is a puzzle in a dive.
type diver struct {
	root     uint16 // the place of its first node
	fork     uint16 // the place of its last node with an untried digit, or 0
	retreats uint16
}

// dive takes puzzles from next on for as long as that pays, and returns the first that it did not take.
func (s *vectorSearch[V]) dive(next int) int {
	q := &s.queue
	q.head, q.tail = queueBase, queueBase
	for s.hasRoom(q.tail) {
		waiting := q.tail - q.head
		if waiting < s.width() && next < len(s.ledger.counts) && s.mayAdmitDivers() {
			next += s.admitDivers(next)
		} else if waiting > 0 {
			s.diveStep(min(s.width(), waiting))
		} else {
			break
		}
	}
	for _, puzzle := range s.w.Stack[puzzleRow][q.head:q.tail] {
		s.giveUpDive(puzzle)
	}
	clear(q.guesses[:q.tail])
	return next
}

// mayAdmitDivers leaves the pile room for all of the queue, which is under two vectors.
func (s *vectorSearch[V]) mayAdmitDivers() bool {
	return s.ledger.solutionsAbound() && s.queue.tail < lastAdmission && s.top+3*s.width() <= queueBase
}

func (s *vectorSearch[V]) admitDivers(first int) int {
	q := &s.queue
	place := q.tail
	n := s.admit(first, &q.tail, inHaste)
	for ; place < q.tail; place++ {
		q.divers[s.w.Stack[puzzleRow][place]] = diver{root: uint16(place)}
	}
	return n
}

// giveUpDive starts a puzzle afresh on the pile.
func (s *vectorSearch[V]) giveUpDive(puzzle uint16) {
	s.ledger.open(int(puzzle), 0)
	s.copyLanes(&s.top, int(s.queue.divers[puzzle].root), 1)
}

// diveStep tries a digit in each of the first n nodes of the queue.
func (s *vectorSearch[V]) diveStep(n int) {
	q, w := &s.queue, s.w
	first := q.head
	q.head += n
	w.Puzzle = V(w.Stack[puzzleRow][first:])
	s.chooseQuickly(s.workspace(), s.at(first))
	for lane := range n {
		g, d := &q.guesses[first+lane], &q.divers[w.Puzzle[lane]%batchLen]
		if g.untried == 0 {
			cell := w.Choice[lane]
			*g = guess{cell: cell, untried: w.Parent[cell][lane], earlier: d.fork}
		}
		w.Choice[lane], w.Options[lane] = g.cell, g.untried
		g.untried &= g.untried - 1
		d.fork = g.earlier
		if g.untried != 0 {
			d.fork = uint16(first + lane)
		}
	}
	open := s.searchChild(firstLanes(n), false, inHaste)
	s.pushLanes(&q.tail, open)
	s.retreat(first, firstLanes(n)&^open)
}

// retreat takes the divers in some lanes, whose nodes were at a place, back to their forks.
func (s *vectorSearch[V]) retreat(first int, lanes uint32) {
	var justSplit uint32 // most forks are among those nodes, and one copy serves them all
	for ; lanes != 0; lanes &= lanes - 1 {
		lane := bits.TrailingZeros32(lanes)
		puzzle := s.w.Puzzle[lane]
		d := &s.queue.divers[puzzle]
		d.retreats++
		switch {
		case d.fork == 0 || s.ledger.isOpen(puzzle) == 0: // its count is final
		case d.retreats > retreatsAllowed:
			s.giveUpDive(puzzle)
		case int(d.fork) == first+lane:
			justSplit |= 1 << lane
		default:
			s.requeue(int(d.fork), 1)
		}
	}
	s.requeue(first, justSplit)
}

// requeue puts some of the nodes from a place on back in the queue, to try their next digits.
func (s *vectorSearch[V]) requeue(from int, lanes uint32) {
	q := &s.queue
	to := q.tail
	s.copyLanes(&q.tail, from, lanes)
	for ; lanes != 0; lanes &= lanes - 1 {
		q.guesses[to] = q.guesses[from+bits.TrailingZeros32(lanes)]
		to++
	}
}
