package textbook

import "github.com/sudoku/sudoku/internal/board"

// nakedSingle finds an open cell with one candidate, which must be its digit.
// A cell with none shows that the position has no solution.
func nakedSingle(p *Position) (Step, bool) {
	for cell, candidates := range p.Candidates {
		if !p.isOpen(cell) {
			continue
		}
		if candidates == 0 {
			return Step{Kind: NoCandidate, Cell: cell}, true
		}
		if candidates.IsSingle() {
			return Step{Kind: NakedSingle, Cell: cell, Digit: candidates.Lowest()}, true
		}
	}
	return Step{}, false
}

// hiddenSingle finds a digit with one place left in a unit, where it must go.
// A digit with none shows that the position has no solution.
func hiddenSingle(p *Position) (Step, bool) {
	for u, unit := range p.Board.Units() {
		var once, twice, placed board.Digits
		for _, cell := range unit.Cells {
			twice |= once & p.Candidates[cell]
			once |= p.Candidates[cell]
			placed |= p.held(cell)
		}
		if missing := board.UpTo(p.Board.Size()) &^ once; missing != 0 {
			return Step{Kind: NoPlace, Unit: u, Digit: missing.Lowest()}, true
		}
		if lone := once &^ twice &^ placed; lone != 0 {
			digit := lone.Lowest()
			cell := p.holding(board.Only(digit), unit.Cells)[0]
			return Step{Kind: HiddenSingle, Unit: u, Cell: cell, Digit: digit}, true
		}
	}
	return Step{}, false
}

// PlaceSingles places singles, and removes what clues rule out, until neither is
// left to do. It reports false if they lead to a contradiction.
func (p *Position) PlaceSingles() bool {
	for {
		step, found := firstDeduction(p, Propagate.rules())
		if !found || step.Kind.IsContradiction() {
			return !found
		}
		p.apply(step)
	}
}
