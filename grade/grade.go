// Package grade estimates how many minutes a typical player takes over a puzzle.
//
// A rating says which techniques a puzzle needs. Two puzzles that need the same
// ones can still differ widely in how long the player must search for each move,
// and that is what a grade measures. Its model was fitted to players' times.
package grade

import (
	"context"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/effort"
)

// Grade says how long a puzzle takes.
type Grade struct {
	_ struct{}

	// Minutes is in whole tenths. It is 0 only for a grid that is full.
	Minutes float64 `json:"minutes"`

	// Extrapolated means that the puzzle is unlike those that the model was fitted
	// to: classic 9×9 puzzles, easy or medium, with 23 to 33 givens. Minutes then
	// serves to compare puzzles of one kind, and has not been tested on people.
	Extrapolated bool `json:"extrapolated"`

	// Rating is that of [explain.Rate], on which Minutes partly rests.
	Rating explain.Rating `json:"rating"`
}

// The numbers of givens in the players' puzzles.
const fewestGivens, mostGivens = 23, 33

// Puzzle grades a puzzle, and always gives it the same grade. The errors are those
// of [explain.Rate].
func Puzzle(ctx context.Context, p sudoku.Puzzle) (Grade, error) {
	evidence, err := effort.Gather(ctx, p)
	if err != nil {
		return Grade{}, err
	}
	g := Grade{Minutes: evidence.Minutes(), Rating: evidence.Rating}
	givens := p.Givens.Filled()
	g.Extrapolated = !p.IsClassic9() || g.Rating.Level > explain.Medium || givens < fewestGivens || givens > mostGivens
	return g, nil
}
