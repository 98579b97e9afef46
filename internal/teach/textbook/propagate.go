package textbook

import "github.com/sudoku/sudoku/internal/board"

// A rule returns the first deduction of its kind in a position, if there is one.
type rule func(*Position) (Step, bool)

// propagate deduces all that it can, and then guesses in the cell with fewest
// candidates, where a guess is likeliest to be right. Each guess is tried on a
// copy, so there is nothing to undo.
func (s *search) propagate(p *Position) {
	if !s.deduce(p) {
		return
	}
	cell, found := p.tightestCell()
	if !found {
		s.solved(p)
		return
	}
	for untried := p.Candidates[cell]; untried != 0 && s.mayGuess(); {
		digit := s.nextDigit(p, cell, untried)
		untried &^= board.Only(digit)

		trial := p.Clone()
		trial.place(cell, digit)
		s.guessed(trial, cell, digit)
		s.propagate(trial)
		if s.over() {
			return
		}
		s.retreated(p, cell, digit)
	}
}

// deduce applies the rules until none has anything to add. It reports false if
// it met a contradiction, or if the search was ended.
func (s *search) deduce(p *Position) bool {
	for s.mayStep() {
		step, found := firstDeduction(p, s.rules)
		if !found {
			return true
		}
		p.apply(step)
		s.show(step, p)
		if step.Kind.IsContradiction() {
			break
		}
	}
	return false
}

func firstDeduction(p *Position, rules []rule) (Step, bool) {
	for _, rule := range rules {
		if step, found := rule(p); found {
			return step, true
		}
	}
	return Step{}, false
}

// tightestCell returns the first of the open cells that have fewest candidates.
func (p *Position) tightestCell() (tightest int, found bool) {
	for cell, candidates := range p.Candidates {
		if p.isOpen(cell) && (!found || candidates.Len() < p.Candidates[tightest].Len()) {
			tightest, found = cell, true
		}
	}
	return tightest, found
}
