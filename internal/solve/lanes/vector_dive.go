//go:build (amd64 || arm64) && !purego

package lanes

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// Where solutions abound, the first guesses lead to them, and whatever is spent on the others
// is wasted. So in a dive each puzzle keeps to one lane, and makes a plain depth-first search.

const (
	// New puzzles wait for a lane above the main pile, which takes those that a dive gives up.
	waitingBase = 8 * layout.MaxLanes

	// A puzzle is given up if it goes back more often than this, or beyond the workspace's History.
	retreatsAllowed = 12

	// Each further solution takes a retreat or two, so at higher limits most dives are given up.
	highestDiveLimit = 5
)

func (l *ledger) divesPay() bool { return l.solutionsAbound() && l.limit <= highestDiveLimit }

type dive struct {
	busy    uint32
	waiting int // the top of the new puzzles in the stack
	step    int
	divers  [layout.MaxLanes]diver
}

// diver is the search in one lane.
type diver struct {
	puzzle   uint16
	retreats int
	resumed  fork // if it has just gone back to one
	depth    int
	forks    [81]fork
}

// fork is a guess that has digits left to try.
type fork struct {
	step          int
	cell, untried uint16
}

// runDive takes puzzles from next on for as long as that pays, and returns the first that it did not take.
func (s *vectorSearch[V]) runDive(next int) int {
	d := &s.dive
	for d.waiting = waitingBase; ; d.step++ {
		s.fillLanes()
		s.makeGuesses()
		// The boxes are free until the children are made.
		if next < len(s.ledger.counts) && s.wantsDivers() {
			next += s.admit(next, &d.waiting, inHaste)
		} else if d.busy == 0 {
			return next
		}
		if d.busy != 0 {
			s.followGuesses()
		}
	}
}

// parentAt returns the nodes that a step split.
func (s *vectorSearch[V]) parentAt(step int) *[81]V {
	return &s.w.History[uint(step)%layout.HistoryLen]
}

// wantsDivers leaves the main pile room for every puzzle of the dive.
func (s *vectorSearch[V]) wantsDivers() bool {
	isShort := s.dive.waiting-waitingBase < s.width()
	return isShort && s.ledger.solutionsAbound() && s.main+3*s.width() <= waitingBase
}

func (s *vectorSearch[V]) fillLanes() {
	d, w := &s.dive, s.w
	for d.busy != firstLanes(s.width()) && d.waiting > waitingBase {
		d.waiting--
		lane, at := uint(bits.TrailingZeros32(^d.busy))%uint(s.width()), uint(d.waiting)%layout.StackLen
		for box := range w.Boxes {
			to, from := &w.Boxes[box].Cells, (*[9][layout.StackLen]uint16)(w.Stack[9*box:])
			to[0][lane], to[1][lane], to[2][lane] = from[0][at], from[1][at], from[2][at]
			to[3][lane], to[4][lane], to[5][lane] = from[3][at], from[4][at], from[5][at]
			to[6][lane], to[7][lane], to[8][lane] = from[6][at], from[7][at], from[8][at]
		}
		diver := &d.divers[lane]
		diver.puzzle, diver.retreats, diver.depth = w.Stack[puzzleRow][at], 0, 0
		d.busy |= 1 << lane
	}
}

// makeGuesses readies each busy lane for branch, and notes how to go back on the guess.
func (s *vectorSearch[V]) makeGuesses() {
	d, w := &s.dive, s.w
	parent := s.parentAt(d.step)
	s.chooseInPlace(s.workspace(), &parent[0][0], &s.parentAt(d.step - 1)[0][0])
	w.Repeats = *new(V)
	for lanes := d.busy; lanes != 0; lanes &= lanes - 1 {
		lane := uint(bits.TrailingZeros32(lanes)) % uint(s.width())
		diver := &d.divers[lane]
		cell, options := diver.resumed.cell, diver.resumed.untried
		if options == 0 {
			cell = w.Choice[lane]
			options = parent[cell][lane]
		}
		s.ledger.spend(diver.puzzle)
		w.Choice[lane], w.Options[lane], diver.resumed.untried = cell, options, 0
		if untried := options & (options - 1); untried != 0 {
			diver.forks[diver.depth] = fork{d.step, cell, untried}
			diver.depth++
		}
	}
}

func (s *vectorSearch[V]) followGuesses() {
	d := &s.dive
	for lane := range s.width() {
		s.w.Puzzle[lane] = d.divers[lane].puzzle
	}
	open := s.searchChild(s.parentAt(d.step), d.busy, false, inHaste)
	for ended := d.busy &^ open; ended != 0; ended &= ended - 1 {
		lane := uint(bits.TrailingZeros32(ended))
		if !s.retreat(lane) {
			d.busy &^= 1 << lane
		}
	}
}

// retreat takes a lane back to its last fork, and reports whether its dive goes on.
func (s *vectorSearch[V]) retreat(lane uint) bool {
	d, diver := &s.dive, &s.dive.divers[lane]
	if diver.depth == 0 || s.ledger.isOpen(diver.puzzle) == 0 {
		return false
	}
	diver.depth--
	diver.retreats++
	last := diver.forks[diver.depth]
	if diver.retreats > retreatsAllowed || d.step-last.step >= layout.HistoryLen {
		s.startAfresh(diver.puzzle)
		return false
	}
	diver.resumed = last
	if last.step == d.step { // the usual case, which needs no copy
		s.w.Repeats[lane] = layout.AllDigits
	} else {
		s.restore(lane, s.parentAt(last.step))
	}
	return true
}

// restore puts an earlier node back in its lane.
func (s *vectorSearch[V]) restore(lane uint, parent *[81]V) {
	lane %= uint(s.width()) // this spares the loop its bounds checks
	for box := range s.w.Boxes {
		to, from := &s.w.Boxes[box].Cells, (*[9]V)(parent[9*box:])
		to[0][lane], to[1][lane], to[2][lane] = from[0][lane], from[1][lane], from[2][lane]
		to[3][lane], to[4][lane], to[5][lane] = from[3][lane], from[4][lane], from[5][lane]
		to[6][lane], to[7][lane], to[8][lane] = from[6][lane], from[7][lane], from[8][lane]
	}
}

// startAfresh puts a puzzle on the main pile, as it was given.
func (s *vectorSearch[V]) startAfresh(puzzle uint16) {
	var root Node
	s.ledger.parse(int(puzzle), &root)
	s.ledger.open(int(puzzle), 0)
	s.pushNode(&root, puzzle)
}
