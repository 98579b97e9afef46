package effort

import (
	"context"
	"math"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/engine"
)

// Evidence is what a model needs to know of a puzzle.
type Evidence struct {
	Rating explain.Rating

	trace    trace
	chains   float64 // the work of the hard steps, in chains of chainRating
	hasClues bool
}

// A step is taken to be twice the work of one that rates a point lower.
const chainRating = 7

// Gather rates and plays a puzzle. The errors are those of [explain.Rate].
func Gather(ctx context.Context, p sudoku.Puzzle) (*Evidence, error) {
	rating, err := explain.Rate(ctx, p, explain.Options{})
	if err != nil {
		return nil, err
	}
	problem, _ := board.ProblemOf(p) // Rate has checked the rules
	solution := make([]uint8, problem.Board.Cells())
	// It has also proved that there is just one solution, so the first will do.
	if _, err := engine.Search(ctx, problem, 1, solution); err != nil {
		return nil, err
	}
	return EvidenceOf(problem, solution, rating), nil
}

// EvidenceOf plays a puzzle whose solution and rating are known.
func EvidenceOf(problem board.Problem, solution []uint8, rating explain.Rating) *Evidence {
	e := &Evidence{Rating: rating, trace: play(problem, solution), hasClues: len(problem.Board.Clues()) > 0}
	hardFrom, _ := explain.Hard.Range()
	for technique, count := range rating.Counts.All() {
		if technique.MinRating() >= hardFrom {
			e.chains += float64(count) * math.Exp2(technique.MinRating()-chainRating)
		}
	}
	return e
}

// Minutes returns the fitted model's time in whole tenths. It is 0 only for a full grid.
func (e *Evidence) Minutes() float64 {
	if len(e.trace) == 0 {
		return 0
	}
	return max(math.Round(10*Fitted.Minutes(e)), 1) / 10
}
