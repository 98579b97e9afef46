package check

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/base/seeded"
	"github.com/sudoku/sudoku/internal/board"
)

// conflictTries is how many orders the givens are dropped in. Each order leads to
// a conflict with no spare given, but not always to the smallest.
const conflictTries = 12

func (s *subject) explainNone(ctx context.Context) Report {
	found := findClash(s.puzzle, s.Symbols)
	if found.text == "" {
		found.cells = s.smallConflict(withBudget(ctx, stageBudget))
		found.clues = s.shrinkClues(withBudget(ctx, stageBudget), s.keepingOnly(found.cells))
		found.text = s.describeConflict(found.cells, found.clues)
	}
	r := Report{Verdict: NoSolution, Exact: true, Fault: found.text}
	r.Cells, r.Clues = s.cells(found.cells), published(s.problem.Board, found.clues)

	const outcome = " instead there would be one solution"
	r.Repair = s.correction(withBudget(ctx, stageBudget), found.cells)
	if r.Repair != nil {
		r.Fault += "; with " + s.spell(r.Repair) + outcome
		return r
	}
	r.Amendment = s.amendment(withBudget(ctx, stageBudget), found.clues)
	if r.Amendment != nil {
		r.Fault += "; with " + r.Amendment.New.String() + outcome
	}
	return r
}

func (s *subject) describeConflict(cells []int, clues []board.Constraint) string {
	names, clueNames := list(s.cells(cells), len(cells)), tags(s.problem.Board, clues)
	switch {
	case len(cells)+len(clues) == 0:
		return "no grid at all obeys these rules"
	case len(cells) == 0 && len(clues) == 1:
		return "no grid at all obeys " + clueNames
	case len(cells) == 0:
		return fmt.Sprintf("these %d clues cannot all be right: %s", len(clues), clueNames)
	case len(clues) > 0:
		return "these cells and clues cannot all be right: " + names + " " + clueNames
	case s.puzzle.Candidates.IsZero():
		return fmt.Sprintf("these %d givens cannot all be right: %s", len(cells), names)
	}
	return "the candidates of these cells cannot all be right: " + names
}

// smallConflict returns some of the cells that are given or restricted, which have
// no solution even without the rest.
func (s *subject) smallConflict(work *budget) []int {
	var all []int
	for cell, digits := range s.problem.Candidates {
		if digits != board.UpTo(s.problem.Board.Size()) {
			all = append(all, cell)
		}
	}
	best, isShrunk := all, false
	try := func(cells []int) {
		found, isFoundShrunk := s.shrink(work, cells)
		if len(found) < len(best) || len(found) == len(best) && isFoundShrunk && !isShrunk {
			best, isShrunk = found, isFoundShrunk
		}
	}
	for _, cells := range s.nearbyConflicts(all) {
		try(cells)
	}
	order := seeded.Stream(0, 0)
	for range conflictTries {
		cells := slices.Clone(all)
		order.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		try(cells)
	}
	s.isPartial = s.isPartial || !isShrunk
	slices.Sort(best)
	return best
}

// nearbyConflicts returns the givens behind each fault that a person would see at
// a glance: a cell that can take no digit, or a digit with no place in a unit.
func (s *subject) nearbyConflicts(givens []int) (conflicts [][]int) {
	b, own := s.problem.Board, s.problem.Candidates
	left := slices.Clone(own)
	for _, given := range givens {
		for _, peer := range b.Peers(given) {
			if own[given].IsSingle() {
				left[peer] &^= own[given]
			}
		}
	}
	add := func(isPart func(given int) bool) {
		isApart := func(given int) bool { return !isPart(given) }
		conflicts = append(conflicts, slices.DeleteFunc(slices.Clone(givens), isApart))
	}
	for cell, digits := range left {
		if digits == 0 {
			add(func(given int) bool { return given == cell || b.Sees(given, cell) })
		}
	}
	for _, unit := range b.Units() {
		homeless := board.UpTo(b.Size())
		for _, cell := range unit.Cells {
			homeless &^= left[cell]
		}
		for digit := range homeless.All() {
			add(func(given int) bool { return own[given] == board.Only(digit) || slices.Contains(unit.Cells, given) })
		}
	}
	return conflicts[:min(len(conflicts), conflictTries)]
}

// keepingOnly returns the problem with all but some cells left free.
func (s *subject) keepingOnly(cells []int) board.Problem {
	p := s.problem.Board.Problem(nil, nil)
	for _, cell := range cells {
		p.Candidates[cell] = s.problem.Candidates[cell]
	}
	return p
}

// shrink drops each cell in turn that a conflict can do without. If it cannot tell, it
// keeps the cell, so what is left is still a conflict.
func (s *subject) shrink(work *budget, conflict []int) (needed []int, isShrunk bool) {
	p, isShrunk := s.keepingOnly(conflict), true
	for _, cell := range conflict {
		without := with(p, cell, board.UpTo(p.Board.Size()))
		count, err := work.count(without, 1, nil)
		isShrunk = isShrunk && err == nil
		if count == 0 && err == nil {
			p = without
		} else {
			needed = append(needed, cell)
		}
	}
	return needed, isShrunk
}

// correction returns a change to one given that leaves one solution, or nil. Such
// a given is in every conflict. It prefers one that agrees with the file's solution.
func (s *subject) correction(work *budget, conflict []int) (repair []Given) {
	if !s.puzzle.Candidates.IsZero() {
		return nil
	}
	for _, cell := range conflict {
		for digit := range board.UpTo(s.problem.Board.Size()).All() {
			given := Given{Cell: s.cell(cell), Digit: digit}
			agrees := !s.Solution.IsZero() && s.Solution.At(given.Cell.Row, given.Cell.Col) == digit
			if repair != nil && !agrees {
				continue
			}
			if s.isUnique(work, with(s.problem, cell, board.Only(digit))) {
				repair = []Given{given}
			}
		}
	}
	return repair
}
