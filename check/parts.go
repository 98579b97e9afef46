package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
)

// checkParts holds the options to the one solution of the puzzle.
func (s *subject) checkParts(ctx context.Context, r Report) (Report, error) {
	b, solution := s.problem.Board, r.Solution.Digits()
	if fault := s.solutionFault(); fault.text != "" {
		r.Verdict, r.Fault, r.Clues = WrongSolution, fault.text, published(b, fault.clues)
		r.Cells = s.cells(differences(s.Solution.Digits(), solution, true))
		if r.Cells != nil {
			r.Fault += "; it differs from the true one at " + list(r.Cells, mostListed)
		}
		return r, nil
	}
	if wrong := differences(s.Entries.Digits(), solution, false); wrong != nil {
		s.blameEntries(&r, wrong)
		return r, nil
	}
	for cell, marks := range board.SetsOf(s.Marks) {
		if marks != 0 && !marks.Has(int(solution[cell])) {
			r.Cells = append(r.Cells, s.cell(cell))
		}
	}
	if r.Cells != nil {
		r.Verdict = WrongMarks
		r.Fault = "the puzzle is sound; the pencil marks lack the right digit at " + list(r.Cells, mostListed)
		return r, nil
	}
	if !s.Minimal {
		return r, nil
	}
	err := s.checkMinimal(ctx, &r)
	return r, err
}

func (s *subject) blameEntries(r *Report, wrong []int) {
	r.Verdict, r.Cells = WrongEntry, s.cells(wrong)
	var entries []Given
	for _, cell := range r.Cells {
		entries = append(entries, Given{Cell: cell, Digit: s.Entries.At(cell.Row, cell.Col)})
	}
	r.Fault = "the puzzle is sound; the player went wrong at " + s.spell(entries)

	written := s.Entries.Digits()
	for cell, given := range s.puzzle.Givens.Digits() {
		written[cell] = cmp.Or(given, written[cell])
	}
	r.Clues = published(s.problem.Board, brokenClues(s.problem.Board, written))
	if r.Clues != nil {
		r.Fault += ", which breaks " + list(r.Clues, mostCluesListed)
	}
}

// differences returns the cells in which digits are not those of a solution.
func differences(digits, solution []uint8, blanksCount bool) (cells []int) {
	for cell, digit := range digits {
		if digit != solution[cell] && (digit != 0 || blanksCount) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// solutionFault says why the file's solution does not solve the puzzle. It needs
// no solver, and has no text if there is no fault or no solution.
func (s *subject) solutionFault() clash {
	if text := s.misfit(); text != "" {
		return clash{text: text}
	}
	found := findClash(sudoku.Puzzle{Givens: s.Solution, Rules: s.puzzle.Rules}, s.Symbols)
	if found.text == "" {
		return found
	}
	found.text = "in the solution, " + found.text
	named := found.clues
	found.clues = brokenClues(s.problem.Board, s.Solution.Digits())
	others := slices.DeleteFunc(slices.Clone(found.clues), func(c board.Constraint) bool {
		return slices.ContainsFunc(named, c.Equal)
	})
	if len(others) > 0 {
		found.text += "; it also breaks " + tags(s.problem.Board, others)
	}
	return found
}

// misfit says where the file's solution is damaged, or does not keep to the givens.
func (s *subject) misfit() string {
	if s.SolutionErr != nil {
		return s.SolutionErr.Error()
	}
	givens := s.puzzle.Givens.Digits()
	for cell, digit := range s.Solution.Digits() {
		switch symbol := s.symbol(int(digit)); {
		case digit == 0:
			return fmt.Sprintf("the solution has a blank at %v", s.cell(cell))
		case s.problem.Candidates[cell].Has(int(digit)):
		case givens != nil && givens[cell] != 0:
			given := s.symbol(int(givens[cell]))
			return fmt.Sprintf("the solution has %s at %v, where %s is given", symbol, s.cell(cell), given)
		default:
			return fmt.Sprintf("the solution has %s at %v, which is no candidate there", symbol, s.cell(cell))
		}
	}
	return ""
}

// with returns a copy of a problem in which a cell has other candidates.
func with(p board.Problem, cell int, digits board.Digits) board.Problem {
	p.Candidates = slices.Clone(p.Candidates)
	p.Candidates[cell] = digits
	return p
}
