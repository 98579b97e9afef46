package check

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

// replacing returns a problem without one of its constraints, and with any others.
func replacing(p board.Problem, old board.Constraint, others ...rule.Spec) (_ board.Problem, err error) {
	dropped := rule.SpecOf(p.Board, old)
	specs := slices.DeleteFunc(rule.SpecsOf(p.Board), func(s rule.Spec) bool { return s == dropped })
	p.Board, err = rule.Compile(p.Board.Size(), append(specs, others...))
	return p, err
}

// loosened returns a problem without a constraint, if that can only add solutions. It
// need not: where all dots are given, taking one away says that it is not there.
func loosened(p board.Problem, c board.Constraint) (_ board.Problem, ok bool) {
	without, err := replacing(p, c)
	if err != nil {
		return p, false
	}
	rest := without.Board.Constraints()
	return without, len(rule.ModelOf(without.Board, rest).Pairs) <= len(rule.ModelOf(p.Board, rest).Pairs)
}

// shrinkClues drops each clue in turn that a problem with no solution can do without,
// and returns the rest. Rules with a meaning of their own, such as non-consecutive, count
// as clues.
func (s *subject) shrinkClues(work *budget, p board.Problem) (needed []board.Constraint) {
	for _, c := range p.Board.Constraints() {
		if len(c.Cells) == 0 && rule.KindOf(c).Meaning == nil {
			continue
		}
		without, ok := loosened(p, c)
		if ok {
			count, err := work.count(without, 1, nil)
			s.note(err)
			ok = count == 0 && err == nil
		}
		if ok {
			p = without
		} else {
			needed = append(needed, c)
		}
	}
	return needed
}

// amendment returns a change to the number of one of some clues that leaves one
// solution, or nil. It takes the numbers to try from solutions that lack the clue.
func (s *subject) amendment(work *budget, clues []board.Constraint) *Amendment {
	const solutionsTried = 8
	b := s.problem.Board
	for _, old := range clues {
		without, err := replacing(s.problem, old)
		if len(old.Values) != 1 || rule.KindOf(old).Meaning == nil || err != nil {
			continue
		}
		var values []int
		_, err = work.count(without, solutionsTried, func(solution []uint8) {
			values = append(values, valuesThatHold(b, old, solution)...)
		})
		s.note(err)
		offBy := func(value int) int { return max(value-old.Values[0], old.Values[0]-value) }
		slices.SortFunc(values, func(x, y int) int { return cmp.Or(offBy(x)-offBy(y), x-y) })
		for _, value := range slices.Compact(values) {
			spec := rule.KindOf(old).New(rule.SpecOf(b, old).Cells(), value)
			amended, err := replacing(s.problem, old, spec)
			if err == nil && s.isUnique(work, amended) {
				return &Amendment{Old: sudoku.Constraint(rule.SpecOf(b, old)), New: sudoku.Constraint(spec)}
			}
		}
	}
	return nil
}

// valuesThatHold returns the numbers with which a clue would be true of a solution.
func valuesThatHold(b *board.Board, c board.Constraint, solution []uint8) (values []int) {
	kind := rule.KindOf(c)
	for value := range b.Size()*len(c.Cells) + 1 {
		trial := board.Constraint{Kind: c.Kind, Cells: slices.Clone(c.Cells), Values: []int{value}}
		isAllowed := kind.Check == nil || kind.Check(b, &trial) == nil
		meansNoNumber := value == 0 && len(trial.Values) == 0 // as a cage's sum of 0 does
		if isAllowed && !meansNoNumber && kind.Meaning.Holds(b, trial, solution) {
			values = append(values, value)
		}
	}
	return values
}
