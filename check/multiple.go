package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
)

func (s *subject) explainMultiple(ctx context.Context, limit uint64) Report {
	c := takeCensus(withBudget(ctx, stageBudget+int64(min(limit, 1<<40))), s.problem, limit)
	varying, isAll := c.varyingCells(withBudget(ctx, stageBudget))
	s.isPartial = !isAll || !c.isWhole && c.count < limit
	r := Report{Verdict: Multiple, Count: max(c.count, 2), Exact: c.isWhole, Cells: s.cells(varying)}

	parts := []string{fmt.Sprintf("%d solutions", r.Count)}
	if !r.Exact {
		parts[0] = "at least " + parts[0]
	}
	if r.Cells != nil {
		parts[0] += ", which differ at " + list(r.Cells, mostListed)
	}
	if r.Cells != nil && !isAll {
		parts[0] += ", and perhaps elsewhere"
	}
	label := s.Solution.Digits()
	if fault := s.solutionFault(); fault.text != "" {
		parts, label, r.Clues = append(parts, fault.text), nil, published(s.problem.Board, fault.clues)
	} else if label != nil {
		parts = append(parts, "the file's solution is only one of them")
	}
	if c.complete(withBudget(ctx, stageBudget/2)) {
		r.Repair = s.settlingGiven(c, label)
	}
	if label == nil {
		label = c.first
	}
	if r.Repair == nil && label != nil {
		r.Repair = s.settlingGivens(withBudget(ctx, stageBudget), label)
	}
	if r.Repair != nil {
		parts = append(parts, "adding "+s.spell(r.Repair)+" would settle it")
	}
	r.Fault = strings.Join(parts, "; ")
	return r
}

// settlingGiven returns one given that leaves one solution, which must be label if
// that is not nil. A given that was lost is likeliest where the pattern lacks one.
func (s *subject) settlingGiven(c *census, label []uint8) (repair []Given) {
	for cell, times := range c.times {
		for digit, n := range times {
			if n != 1 || label != nil && int(label[cell]) != digit {
				continue
			}
			given := []Given{{Cell: s.cell(cell), Digit: digit}}
			if s.problem.Candidates[len(c.times)-1-cell].IsSingle() {
				return given
			}
			if repair == nil {
				repair = given
			}
		}
	}
	return repair
}

// settlingGivens returns givens from one solution that together rule out the rest,
// none of them spare, or nil if the budget runs out.
func (s *subject) settlingGivens(work *budget, target []uint8) (repair []Given) {
	const sample = 64
	p := s.problem
	var added []int
	for {
		c := takeCensus(work, p, sample)
		if c.isWhole && c.count == 1 {
			break
		}
		if !c.isWhole && c.count < sample {
			s.isPartial = true
			return nil
		}
		rarest := 0
		for cell, digit := range target {
			if c.times[cell][digit] < c.times[rarest][target[rarest]] {
				rarest = cell
			}
		}
		p, added = with(p, rarest, board.Only(int(target[rarest]))), append(added, rarest)
	}
	slices.Sort(added)
	for _, cell := range added {
		without := with(p, cell, s.problem.Candidates[cell])
		if s.isUnique(work, without) {
			p = without
		} else {
			repair = append(repair, Given{Cell: s.cell(cell), Digit: int(target[cell])})
		}
	}
	return repair
}
