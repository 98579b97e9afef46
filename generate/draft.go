package generate

import (
	"math/rand/v2"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
)

// draft is a puzzle with one solution, in the making.
type draft struct {
	board    *board.Board
	allowed  []board.Digits // the puzzle's own candidates, or nil
	solution []uint8
	givens   []uint8
	clues    int

	// Digging tries to remove each orbit of the queue in turn, and leaves at least
	// floor givens.
	queue []orbit
	floor int
}

func newDraft(b *board.Board) *draft {
	return &draft{board: b, solution: make([]uint8, b.Cells()), givens: make([]uint8, b.Cells())}
}

// copyFrom copies all but the queue.
func (d *draft) copyFrom(other *draft) {
	d.board, d.clues, d.floor = other.board, other.clues, other.floor
	copy(d.solution, other.solution)
	copy(d.givens, other.givens)
}

func (d *draft) has(o *orbit) bool { return d.givens[o.all[0]] != 0 }

func (d *draft) canSpare(o *orbit) bool { return d.clues-int(o.len) >= d.floor }

func (d *draft) remove(o *orbit) {
	for _, cell := range o.cells() {
		d.givens[cell] = 0
	}
	d.clues -= int(o.len)
}

func (d *draft) give(o *orbit) {
	for _, cell := range o.cells() {
		d.givens[cell] = d.solution[cell]
	}
	d.clues += int(o.len)
}

// enqueue makes the queue those of some orbits that are given, in random order.
func (d *draft) enqueue(orbits []orbit, random *rand.Rand) {
	queue := d.queue[:0]
	for i := range orbits {
		if d.has(&orbits[i]) {
			last, at := len(queue), random.IntN(len(queue)+1)
			queue = append(queue, orbit{})
			queue[last] = queue[at]
			queue[at] = orbits[i]
		}
	}
	d.queue = queue
}

// dig removes each orbit of the queue in turn, and gives it back unless a test passes.
func (d *draft) dig(passes func(removed *orbit) (bool, error)) error {
	for i := range d.queue {
		o := &d.queue[i]
		if !d.canSpare(o) {
			continue
		}
		d.remove(o)
		ok, err := passes(o)
		if err != nil {
			return err
		}
		if !ok {
			d.give(o)
		}
	}
	return nil
}

func (d *draft) puzzle() sudoku.Puzzle {
	return sudoku.Puzzle{Givens: sudoku.MustGrid(d.givens), Rules: (*sudoku.Rules)(d.board)}
}

func (d *draft) problem() board.Problem { return d.board.Problem(d.givens, d.allowed) }
