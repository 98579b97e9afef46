package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/general"
	"github.com/sudoku/sudoku/internal/solve/propagate"
)

// maxSymmetryParts bounds the effort that goes into symmetry.
const maxSymmetryParts = 256

// part is a problem each of whose solutions stands for weight of a larger one's.
type part struct {
	board.Problem
	weight  uint64
	freedom int // the candidates beyond one a cell: a guess at its size
}

// divide splits the count of a problem that has only units and peers, first so as to use
// its symmetry and then into at least the wanted number of parts, if it can. The largest
// come first.
func divide(ctx context.Context, p board.Problem, wanted int) ([]part, error) {
	parts := appendReduced(nil, part{Problem: p, weight: 1}.copy())
	for i := 0; i < len(parts) && len(parts) < maxSymmetryParts; {
		if err := halt.Check(ctx); err != nil {
			return nil, err
		}
		if twins := parts[i].Twins(); twins != 0 {
			parts = slices.Replace(parts, i, i+1, parts[i].splitOnTwins(twins)...)
		} else {
			i++
		}
	}
	for len(parts) > 0 {
		if err := halt.Check(ctx); err != nil {
			return nil, err
		}
		slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(b.freedom, a.freedom) })
		if len(parts) >= wanted || parts[0].freedom == 0 {
			break
		}
		parts = append(parts[1:], parts[0].splitOnCell()...)
	}
	return parts, nil
}

func (p part) copy() part {
	p.Candidates = slices.Clone(p.Candidates)
	return p
}

// appendReduced appends p, unless it plainly has no solution.
func appendReduced(parts []part, p part) []part {
	if !general.Reduce(p.Problem) {
		return parts
	}
	p.freedom = 0
	for _, digits := range p.Candidates {
		p.freedom += digits.Len() - 1
	}
	return append(parts, p)
}

// splitOnCell tries each candidate of an open cell that has fewest.
func (p part) splitOnCell() (parts []part) {
	best := -1
	for cell, digits := range p.Candidates {
		if !digits.IsSingle() && (best < 0 || digits.Len() < p.Candidates[best].Len()) {
			best = cell
		}
	}
	for digit := range p.Candidates[best].All() {
		child := p.copy()
		child.Candidates[best] = board.Only(digit)
		parts = appendReduced(parts, child)
	}
	return parts
}

// splitOnTwins branches on which cell of a unit is the first to hold any of the
// twins. Each of them is there equally often, so only the lowest is tried.
func (p part) splitOnTwins(twins board.Digits) (parts []part) {
	lacksTwins := func(cell int) bool { return p.Candidates[cell]&twins == 0 }
	var places []int
	for _, unit := range p.Board.Units() {
		here := slices.DeleteFunc(slices.Clone(unit.Cells), lacksTwins)
		if places == nil || len(here) < len(places) {
			places = here
		}
	}
	for i, first := range places[:len(places)-twins.Len()+1] {
		child := p.copy()
		child.weight = propagate.TimesOrMax(p.weight, uint64(twins.Len()))
		for _, earlier := range places[:i] {
			child.Candidates[earlier] &^= twins
		}
		child.Candidates[first] = board.Only(twins.Lowest())
		parts = appendReduced(parts, child)
	}
	return parts
}
