package engine

import (
	"context"
	"sync"

	"github.com/sudoku/sudoku/internal/board"
)

// SpareGivens visits the givens that a puzzle with one solution can do without, each on
// its own, until visit returns false. A given is needed if the others allow its cell
// another digit. Allowed is the puzzle's own candidates, or nil.
func SpareGivens(ctx context.Context, b *board.Board, givens []uint8, allowed []board.Digits,
	visit func(cell int) bool) error {
	if b.IsClassic9() && allowed == nil {
		return spareGivens9(ctx, (*[81]uint8)(givens), visit)
	}
	p, empty := b.Problem(givens, allowed), b.Problem(nil, allowed)
	for cell, digit := range givens {
		if digit == 0 {
			continue
		}
		given := p.Candidates[cell]
		p.Candidates[cell] = empty.Candidates[cell] &^ given
		if count, err := Search(ctx, p, 1, nil); err != nil || count == 0 && !visit(cell) {
			return err
		}
		p.Candidates[cell] = given
	}
	return nil
}

var spareBlocks = sync.Pool{New: func() any { return new(Block) }}

// spareGivens9 asks about all the givens side by side, which the kernel does much faster.
func spareGivens9(ctx context.Context, givens *[81]uint8, visit func(cell int) bool) error {
	block := spareBlocks.Get().(*Block)
	defer spareBlocks.Put(block)
	block.Reset()
	var line [81]byte
	for cell, digit := range givens {
		line[cell] = '0' + digit
	}
	asked := make([]int, 0, len(givens))
	for cell, digit := range givens {
		if digit != 0 {
			line[cell] = '0'
			block.AddExcluding(&line, cell, int(digit))
			line[cell] += digit
			asked = append(asked, cell)
		}
	}
	if err := block.Solve(ctx, 1); err != nil {
		return err
	}
	for i, cell := range asked {
		if block.Count(i) == 0 && !visit(cell) {
			break
		}
	}
	return nil
}
