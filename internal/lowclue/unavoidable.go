package lowclue

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/lowclue/hitting"
)

// The sizes of unavoidable set that may be asked for. None has fewer than four
// cells, and on a 9×9 grid the time doubles with each cell.
const (
	MinSetSize = 4
	MaxSetSize = 20
)

// stepsPerCheck is how often the context is asked.
const stepsPerCheck = 1024

// CheckSetSize refuses a size of set that Unavoidable does not take.
func CheckSetSize(size int) error {
	if size < MinSetSize || size > MaxSetSize {
		return fmt.Errorf("the size of a set must be from %d to %d, not %d", MinSetSize, MaxSetSize, size)
	}
	return nil
}

// Unavoidable returns every minimal unavoidable set of up to maxSize cells: the
// smallest first, and those of one size in reading order.
func (g Grid) Unavoidable(ctx context.Context, maxSize int) ([]Cells, error) {
	r := newRepairer(ctx, g, maxSize)
	for first := range g.board.Cells() {
		r.freezeBefore(first)
		r.repair(hitting.Only(first), hitting.Only(first))
		if r.err != nil {
			return nil, r.err
		}
	}
	slices.SortFunc(r.found, func(a, b Cells) int { return cmp.Or(a.Len()-b.Len(), hitting.Compare(b, a)) })
	return minimal(ctx, r.found)
}

// minimal drops repeats and supersets from sets that are sorted by size.
func minimal(ctx context.Context, sets []Cells) ([]Cells, error) {
	kept := sets[:0]
	for i, set := range sets {
		if i%stepsPerCheck == 0 {
			if err := halt.Check(ctx); err != nil {
				return nil, err
			}
		}
		if !slices.ContainsFunc(kept, func(smaller Cells) bool { return smaller.Within(set) }) {
			kept = append(kept, set)
		}
	}
	return slices.Clone(kept), nil
}

// repairer finds the grids that are near a given one. It changes a cell, which
// evicts the new digit from that cell's peers, and changes those in turn until
// no clash is left. The cells that changed are then an unavoidable set.
type repairer struct {
	ctx     context.Context
	grid    Grid
	maxSize int

	peers   [hitting.MaxCells]Cells
	evicted [hitting.MaxCells][maxGridSize + 1]Cells // the peers of a cell that hold a digit
	options [hitting.MaxCells]board.Digits           // the digits that a cell may change to
	placed  [maxGridSize + 1]Cells                   // the cells that have changed to a digit

	found []Cells
	steps int
	err   error
}

func newRepairer(ctx context.Context, g Grid, maxSize int) *repairer {
	r := &repairer{ctx: ctx, grid: g, maxSize: maxSize}
	for cell := range g.board.Cells() {
		r.options[cell] = board.UpTo(g.board.Size()) &^ board.Only(g.digit(cell))
		for _, peer := range g.board.Peers(cell) {
			r.peers[cell] = r.peers[cell].Or(hitting.Only(peer))
			evicted := &r.evicted[cell][g.digit(peer)]
			*evicted = evicted.Or(hitting.Only(peer))
		}
	}
	return r
}

// freezeBefore forbids evicting the cell before first, whose sets are all found.
func (r *repairer) freezeBefore(first int) {
	if first == 0 {
		return
	}
	for _, peer := range r.grid.board.Peers(first - 1) {
		r.options[peer] &^= board.Only(r.grid.digit(first - 1))
	}
}

// repair gives new digits to the waiting cells, which are among the changed ones.
func (r *repairer) repair(changed, waiting Cells) {
	r.steps++
	if r.steps%stepsPerCheck == 0 {
		r.err = halt.Check(r.ctx)
	}
	if waiting.IsEmpty() {
		r.found = append(r.found, changed)
		return
	}
	cell, digits := r.tightest(changed, waiting)
	only := hitting.Only(cell)
	for digit := range digits.All() {
		if r.err != nil {
			return
		}
		evicted := r.evicted[cell][digit].Without(changed)
		r.placed[digit] = r.placed[digit].Or(only)
		r.repair(changed.Or(evicted), waiting.Without(only).Or(evicted))
		r.placed[digit] = r.placed[digit].Without(only)
	}
}

// tightest returns the waiting cell that can take the fewest digits, and those.
func (r *repairer) tightest(changed, waiting Cells) (best int, fewest board.Digits) {
	fewest = ^fewest
	for cell := range waiting.All() {
		var digits board.Digits
		for digit := range r.options[cell].All() {
			if changed.Or(r.evicted[cell][digit]).Len() <= r.maxSize && !r.placed[digit].Meets(r.peers[cell]) {
				digits |= board.Only(digit)
			}
		}
		if digits.Len() < fewest.Len() {
			best, fewest = cell, digits
		}
		if fewest.Len() <= 1 {
			break
		}
	}
	return best, fewest
}
