package nearby

import (
	"context"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/engine"
)

// IsMinimal reports whether a puzzle with one solution needs each of its givens.
func IsMinimal(ctx context.Context, b *board.Board, givens []uint8, allowed []board.Digits) (bool, error) {
	isMinimal := true
	err := engine.SpareGivens(ctx, b, givens, allowed, func(int) bool {
		isMinimal = false
		return false
	})
	return isMinimal, err
}
