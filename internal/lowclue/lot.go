package lowclue

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/lowclue/hitting"
	"github.com/sudoku/sudoku/internal/lowclue/shard"
)

// MaxPuzzles is the most puzzles that one run may find in a grid. They are held
// in memory to be sorted.
const MaxPuzzles = 1_000_000

// ErrTooMany is the error of a grid with more than MaxPuzzles.
var ErrTooMany = fmt.Errorf(
	"the grid has over %d such puzzles: ask for fewer clues, keep some, or use more shards", MaxPuzzles)

// The bounds on the number of pieces that a grid is cut into.
const minPieces, maxPieces = 64, 1 << 17

// lot is a shard's part of a grid: some or all of its pieces.
type lot struct {
	index  int64 // the grid's place in the input
	grid   Grid
	part   shard.Shard // of the grid's pieces
	report Report

	// These are set by plan.
	sets   []Cells
	pieces []hitting.Node

	// These are used in the order of the pieces.
	found []Cells
	err   error

	tally  atomic.Int64 // of the puzzles found, by pieces in any order
	start  sync.Once
	ctx    context.Context // ends a timeout after the first piece starts
	cancel context.CancelFunc
}

// plan gathers a lot's unavoidable sets and cuts its search into pieces. Journals
// count pieces and shards share them out, so a change to the outcome needs a new
// methodVersion.
func (j *Job) plan(ctx context.Context, l *lot) (err error) {
	kept, err := j.kept(l.grid)
	if err != nil {
		return err
	}
	free := j.Clues - kept.Len()
	if l.sets, err = l.grid.Unavoidable(ctx, setSize(j.Clues, free)); err != nil {
		return err
	}
	root := hitting.Node{Chosen: kept, Live: hitting.Below(l.grid.board.Cells()).Without(kept)}
	for i, piece := range hitting.Split(l.sets, root, j.Clues, pieceCount(free, l.part.Count())) {
		if l.part.Owns(int64(i)) {
			l.pieces = append(l.pieces, piece)
		}
	}
	return nil
}

// setSize is the size of the largest sets worth gathering. Larger ones take
// longer to find, and leave fewer survivors.
func setSize(clues, free int) int {
	switch {
	case clues <= 16 || free <= 10:
		return 12
	case clues == 17:
		return 14
	}
	return 15
}

// pieceCount grows with the number of clues to choose, as the work does: there
// are about a thousand pieces for 16, in each part of a grid.
func pieceCount(free, parts int) int {
	quadruplings := min(max(free-11, 0), 8)
	perPart := max(1<<(2*quadruplings), minPieces)
	return perPart * min(parts, maxPieces/perPart)
}

// Check reports why a grid cannot be searched, if it cannot.
func (j *Job) Check(g Grid) error {
	_, err := j.kept(g)
	return err
}

// kept returns the cells of a grid that every puzzle must have.
func (j *Job) kept(g Grid) (cells Cells, err error) {
	size := g.board.Size()
	switch {
	case j.Clues > size*size:
		return cells, fmt.Errorf("a %d×%[1]d grid has no room for %d clues", size, j.Clues)
	case j.Keep.IsZero():
		return cells, nil
	case j.Keep.Size() != size:
		return cells, fmt.Errorf("the grid is %d×%[1]d, and the clues to keep are %d×%[2]d", size, j.Keep.Size())
	}
	for cell, digit := range j.Keep.AppendDigits(nil) {
		if digit == 0 {
			continue
		}
		if int(digit) != g.digit(cell) {
			place := sudoku.Cell{Row: cell / size, Col: cell % size}
			return cells, fmt.Errorf("%v holds %d, and the clue to keep there is %d", place, g.digit(cell), digit)
		}
		cells = cells.Or(hitting.Only(cell))
	}
	return cells, nil
}
