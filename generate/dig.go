package generate

import (
	"context"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/engine"
)

// prover puts questions about drafts to the engines. What it does to a draft
// depends only on counts of solutions, so every prover does the same.
type prover interface {
	// dig removes each orbit of each draft's queue that the solution stays unique
	// without. One pass leaves a draft minimal, as a given that is needed once is
	// needed for good.
	dig(ctx context.Context, drafts []*draft) error

	// count returns how many solutions each draft's givens have, up to a limit. It sets
	// the solution of those that have one.
	count(ctx context.Context, drafts []*draft, limit uint64) ([]uint64, error)
}

func newProver(isClassic9 bool) prover {
	if isClassic9 {
		return new(prover9)
	}
	return anyProver{}
}

// anyProver takes drafts of any size and rules, one question at a time.
type anyProver struct{}

func (anyProver) dig(ctx context.Context, drafts []*draft) error {
	for _, d := range drafts {
		if err := d.dig(func(o *orbit) (bool, error) { return d.isUniqueWithout(ctx, o) }); err != nil {
			return err
		}
	}
	return nil
}

// isUniqueWithout reports whether an orbit that has just been removed let in no second
// solution, which would have to differ from the first in one of the orbit's cells.
func (d *draft) isUniqueWithout(ctx context.Context, o *orbit) (bool, error) {
	if err := halt.Check(ctx); err != nil {
		return false, err
	}
	for _, cell := range o.cells() {
		digit := board.Only(int(d.solution[cell]))
		if heldByPeer(d.board, d.givens, int(cell))|digit == board.UpTo(d.board.Size()) {
			continue
		}
		p := d.problem()
		p.Candidates[cell] &^= digit
		if others, err := engine.Search(ctx, p, 1, nil); others > 0 || err != nil {
			return false, err
		}
	}
	return true, nil
}

func (anyProver) count(ctx context.Context, drafts []*draft, limit uint64) (counts []uint64, err error) {
	counts = make([]uint64, len(drafts))
	for i := 0; i < len(drafts) && err == nil; i++ {
		counts[i], err = engine.Search(ctx, drafts[i].problem(), limit, drafts[i].solution)
	}
	return counts, err
}
