// Package engine answers questions about puzzles with whichever solver suits each
// one: the lanes for classic 9×9, pruning for variants, and the clause learner for
// large grids and for what the others leave unsettled.
//
// The only errors are those of the context.
package engine

import (
	"cmp"
	"context"
	"math"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/general"
	"github.com/sudoku/sudoku/internal/solve/lanes"
)

// fewSolutions is how many are found one by one before counting in bulk pays.
const fewSolutions = 16

// kernel is a variable so that tests can try each one.
var kernel = lanes.Kernels[0]

// Kernel names the 9×9 kernel that this CPU runs.
func Kernel() string { return kernel.Name() }

// Search counts the solutions of p, stopping at limit; 0 stands for the largest
// uint64. If there are any and solution is not nil, it receives the digits of one
// of them. Which one depends on the CPU.
func Search(ctx context.Context, p board.Problem, limit uint64, solution []uint8) (count uint64, err error) {
	if err := halt.Check(ctx); err != nil {
		return 0, err
	}
	if suitsPruning(p.Board) {
		return countVariant(ctx, p, cmp.Or(limit, math.MaxUint64), solution, false)
	}
	if !p.Board.IsClassic9() {
		count, err = searchGeneral(ctx, p, few(limit), solution)
		if err != nil || isFinal(count, limit) {
			return count, err
		}
		return countMany(ctx, p, limit)
	}
	var symbols [81]byte
	start := lanes.NodeOf(p)
	count, err = searchNode(ctx, &start, limit, &symbols)
	if count > 0 && solution != nil {
		for cell, symbol := range symbols {
			solution[cell] = symbol - '0'
		}
	}
	return count, err
}

// SearchLine is Search for a classic 9×9 puzzle as a Block takes it. It allocates
// nothing unless the puzzle is stubborn or has many solutions.
func SearchLine(ctx context.Context, puzzle *[81]byte, limit uint64, solution *[81]byte) (count uint64, err error) {
	var start lanes.Node
	start.Parse(puzzle)
	return searchNode(ctx, &start, limit, solution)
}

// FirstLine finds a solution of a classic 9×9 puzzle, the same one on every CPU.
func FirstLine(ctx context.Context, puzzle, solution *[81]byte) (found bool, err error) {
	if err := halt.Check(ctx); err != nil {
		return false, err
	}
	var start lanes.Node
	start.Parse(puzzle)
	count := kernel.First(&start, solution)
	if count == lanes.Unsettled {
		count, err = handOver(ctx, &start, 1, solution)
	}
	return count > 0, err
}

// Enumerate visits each solution until visit returns false. The order is the same
// on every CPU. The digits are valid only during the visit.
func Enumerate(ctx context.Context, p board.Problem, visit func(digits []uint8) bool) error {
	if suitsPruning(p.Board) {
		return enumerateVariant(ctx, p, visit)
	}
	_, err := general.Enumerate(ctx, p, visit)
	return err
}

// few returns the limit of a first search, which finds solutions one by one.
func few(limit uint64) uint64 { return min(cmp.Or(limit, math.MaxUint64), fewSolutions) }

// isFinal reports whether a count up to few(limit) is also the count up to limit.
func isFinal(count, limit uint64) bool { return count < fewSolutions || count == limit }

func searchNode(ctx context.Context, start *lanes.Node, limit uint64, solution *[81]byte) (count uint64, err error) {
	if err := halt.Check(ctx); err != nil {
		return 0, err
	}
	count = kernel.TryNode(start, few(limit), solution)
	if count == lanes.Unsettled {
		count, err = handOver(ctx, start, few(limit), solution)
	}
	if err != nil || isFinal(count, limit) {
		return count, err
	}
	return countMany(ctx, start.Problem(), limit)
}

// handOver gives the clause learner a node that the lanes have left unsettled.
func handOver(ctx context.Context, start *lanes.Node, limit uint64, solution *[81]byte) (count uint64, err error) {
	var digits [81]uint8
	count, err = searchGeneral(ctx, start.Problem(), limit, digits[:])
	for cell, digit := range digits {
		solution[cell] = board.Symbol(int(digit))
	}
	return count, err
}

func searchGeneral(ctx context.Context, p board.Problem, limit uint64, solution []uint8) (count uint64, err error) {
	err = Enumerate(ctx, p, func(digits []uint8) bool {
		copy(solution, digits)
		count++
		return count < limit
	})
	if err != nil {
		return 0, err
	}
	return count, nil
}
