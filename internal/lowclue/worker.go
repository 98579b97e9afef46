package lowclue

import (
	"context"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/lowclue/hitting"
	"github.com/sudoku/sudoku/internal/solve/engine"
)

// survivorsPerBlock keeps the solver's lanes full.
const survivorsPerBlock = 256

// worker is the memory that a thread needs to search pieces.
type worker struct {
	searcher  hitting.Searcher
	survivors []Cells // choices of clues that meet every set, and wait for the solver
	block     engine.Block
}

// search returns the puzzles in a piece of a lot.
func (w *worker) search(j *Job, l *lot, piece hitting.Node) (found []Cells, err error) {
	if err := halt.Check(l.ctx); err != nil {
		return nil, err
	}
	if l.tally.Load() > MaxPuzzles {
		return nil, ErrTooMany
	}
	solveSurvivors := func() error {
		puzzles, err := w.puzzlesAmong(l.ctx, w.survivors, l.grid)
		found, w.survivors = append(found, puzzles...), w.survivors[:0]
		if l.tally.Add(int64(len(puzzles))) > MaxPuzzles {
			return ErrTooMany
		}
		return err
	}
	w.survivors = w.survivors[:0]
	err = w.searcher.Enumerate(l.ctx, l.sets, piece, j.Clues, func(clues Cells) error {
		w.survivors = append(w.survivors, clues)
		if len(w.survivors) < survivorsPerBlock {
			return nil
		}
		return solveSurvivors()
	})
	if err == nil && len(w.survivors) > 0 {
		err = solveSurvivors()
	}
	return found, err
}

// puzzlesAmong overwrites some choices with those that have no solution but the grid.
func (w *worker) puzzlesAmong(ctx context.Context, choices []Cells, g Grid) ([]Cells, error) {
	countSolutions := func(i int) (uint64, error) { return engine.Search(ctx, g.problem(choices[i]), 2, nil) }
	if g.board.IsClassic9() {
		w.block.Reset()
		for _, clues := range choices {
			var line [hitting.MaxCells]byte
			g.appendOnly(line[:0], clues)
			w.block.Add(&line)
		}
		if err := w.block.Solve(ctx, 2); err != nil {
			return nil, err
		}
		countSolutions = func(i int) (uint64, error) { return w.block.Count(i), nil }
	}
	puzzles := choices[:0]
	for i, clues := range choices {
		count, err := countSolutions(i)
		if err != nil {
			return puzzles, err
		}
		if count == 1 {
			puzzles = append(puzzles, clues)
		}
	}
	return puzzles, nil
}
