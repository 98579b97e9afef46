package clues

import (
	"slices"

	"github.com/sudoku/sudoku/internal/rule"
)

// parityPercent is about how much of the grid is marked odd or even.
const parityPercent = 40

// side is two cells that share a side, in reading order.
type side [2]int

// Dots lays Kropki dots. A 1 beside a 2 may have either.
func (s *Sheet) Dots() []Group {
	return s.marks(rule.AllDots, func(low, high int) *rule.Kind {
		isDouble, isNext := s.digit(high) == 2*s.digit(low), s.digit(high) == s.digit(low)+1
		switch {
		case isDouble && (!isNext || s.Random.IntN(2) == 0):
			return rule.BlackDot
		case isNext:
			return rule.WhiteDot
		}
		return nil
	})
}

// XVs lays X and V.
func (s *Sheet) XVs() []Group {
	return s.marks(rule.AllXV, func(low, high int) *rule.Kind {
		switch s.digit(low) + s.digit(high) {
		case 10:
			return rule.X
		case 5:
			return rule.V
		}
		return nil
	})
}

// Signs lays greater-than signs. A complete set is those within the boxes.
func (s *Sheet) Signs() []Group {
	return s.marks(nil, func(low, high int) *rule.Kind {
		if s.IsComplete && s.Board.Regions()[low] != s.Board.Regions()[high] {
			return nil
		}
		return rule.Greater
	})
}

// marks lays marks between neighbours. It takes the rule, if there is one, that says that
// all are given, and a function from the cells of the lower and the higher digit to
// their mark or nil.
func (s *Sheet) marks(allGiven *rule.Kind, markOf func(low, high int) *rule.Kind) (groups []Group) {
	if s.marked == nil {
		s.marked = map[side]bool{}
	}
	sides := s.freeSides()
	most := len(sides)
	if s.Kinds > 1 {
		most = s.share(s.Board.Cells() / 3)
	}
	for _, between := range shuffled(sides, s.Random) {
		low, high := between[0], between[1]
		if s.digit(low) > s.digit(high) {
			low, high = high, low
		}
		if kind := markOf(low, high); kind != nil && len(groups) < most {
			groups = append(groups, Group{s.clue(kind, []int{high, low})})
			s.marked[between] = true
		}
	}
	if s.IsComplete && allGiven != nil && groups != nil {
		groups = append(groups, Group{allGiven.New(nil)})
	}
	return groups
}

// freeSides returns those that have no mark, and no line or shape in either cell.
func (s *Sheet) freeSides() (sides []side) {
	for cell := range s.Board.Cells() {
		for _, other := range s.Board.Beside(cell) {
			if other > cell && !s.marked[side{cell, other}] && !s.covered[cell] && !s.covered[other] {
				sides = append(sides, side{cell, other})
			}
		}
	}
	return sides
}

// Parities marks some cells as odd or even, with the symmetry.
func (s *Sheet) Parities() (groups []Group) {
	room := s.share(s.Board.Cells() * parityPercent / 100)
	for _, first := range s.Random.Perm(s.Board.Cells()) {
		cells := []int{first}
		for image := s.Image(first); image != first; image = s.Image(image) {
			cells = append(cells, image)
		}
		if room <= 0 || slices.ContainsFunc(cells, func(cell int) bool { return s.covered[cell] }) {
			continue
		}
		var group Group
		for _, cell := range cells {
			kind := rule.Even
			if s.digit(cell)%2 == 1 {
				kind = rule.Odd
			}
			group = append(group, s.clue(kind, []int{cell}))
		}
		groups = append(groups, group)
		s.cover(cells)
		room -= len(cells)
	}
	return groups
}
