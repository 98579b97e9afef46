package rule

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
)

// MaxConstraints is the most that a puzzle may have.
const MaxConstraints = 2000

// Compile returns the board of a size that has a layout and some constraints.
// Their order does not matter, nor does giving one twice.
func Compile(size int, specs []Spec) (*board.Board, error) {
	if len(specs) == 0 {
		return board.Classic(size)
	}
	if err := cmp.Or(board.CheckSize(size), checkNumber(len(specs))); err != nil {
		return nil, err
	}
	var layouts []Spec
	var extras, clues []board.Constraint
	for _, s := range specs {
		if s.IsLayout() {
			layouts = append(layouts, s)
			continue
		}
		c, err := s.place(size)
		switch {
		case err != nil:
			return nil, err
		case len(c.Cells) == 0:
			extras = append(extras, c)
		default:
			clues = append(clues, c)
		}
	}
	if clues == nil {
		return geometry(size, layouts, extras)
	}
	b, err := sharedGeometry(size, layouts, extras)
	if err != nil {
		return nil, err
	}
	clues, err = checkClues(b, clues)
	if err != nil {
		return nil, err
	}
	return extend(b, clues)
}

// checkClues returns clues in their usual forms.
func checkClues(b *board.Board, clues []board.Constraint) ([]board.Constraint, error) {
	checked := make([]board.Constraint, 0, len(clues))
	for _, c := range clues {
		k := KindOf(c)
		if k.Check != nil {
			if err := k.Check(b, &c); err != nil {
				return nil, SpecOf(b, c).fault(err)
			}
		}
		if !k.PerCell {
			checked = append(checked, c)
			continue
		}
		for cell := range slices.Chunk(c.Cells, 1) {
			checked = append(checked, board.Constraint{Kind: c.Kind, Cells: cell, Values: c.Values})
		}
	}
	return checked, checkNumber(len(checked))
}

func checkNumber(constraints int) error {
	if constraints > MaxConstraints {
		return fmt.Errorf("there are %d constraints, and the limit is %d", constraints, MaxConstraints)
	}
	return nil
}

// SpecsOf is the inverse of Compile. It leaves out ordinary boxes.
func SpecsOf(b *board.Board) (specs []Spec) {
	switch rows, cols := b.Box(); {
	case rows == 0:
		specs = append(specs, Regions(b.Regions()))
	case !hasOrdinaryBoxes(b):
		specs = append(specs, Boxes(rows, cols))
	}
	for _, c := range b.Constraints() {
		specs = append(specs, SpecOf(b, c))
	}
	return specs
}

// CluesOf returns the constraints that have cells. The board may be nil.
func CluesOf(b *board.Board) (clues []Spec) {
	if b == nil {
		return nil
	}
	for _, c := range b.Clues() {
		clues = append(clues, SpecOf(b, c))
	}
	return clues
}

func hasOrdinaryBoxes(b *board.Board) bool {
	rows, _ := b.Box()
	return rows > 1 && rows == board.OrdinaryBoxRows(b.Size())
}

// place puts a constraint on a board of a size.
func (s Spec) place(size int) (board.Constraint, error) {
	k := kinds[s.kind]
	if k == nil {
		return board.Constraint{}, errors.New("the zero Constraint is not a rule")
	}
	places := s.Cells()
	c := board.Constraint{Kind: s.kind, Cells: make([]int, 0, len(places)), Values: s.Values()}
	for _, cell := range places {
		if min(cell.Row, cell.Col) < 0 || max(cell.Row, cell.Col) >= size {
			return c, s.fault(fmt.Errorf("%v is off the %d×%[2]d grid", cell, size))
		}
		c.Cells = append(c.Cells, cell.Row*size+cell.Col)
	}
	if err := k.Cells.check(len(c.Cells), "cells"); err != nil {
		return c, s.fault(err)
	}
	if err := k.Values.check(len(c.Values), "values"); err != nil {
		return c, s.fault(err)
	}
	return c, nil
}

// fault puts the constraint's tag before an error.
func (s Spec) fault(err error) error { return fmt.Errorf("%.80s: %w", s, err) }

func (c Count) check(n int, things string) error {
	switch {
	case n < c.Least:
		return fmt.Errorf("too few %s: it needs %d", things, c.Least)
	case n > c.Most:
		return fmt.Errorf("too many %s: it takes %d", things, c.Most)
	}
	return nil
}

// extend returns a board that also has some constraints.
func extend(b *board.Board, constraints []board.Constraint) (*board.Board, error) {
	if len(constraints) == 0 {
		return b, nil
	}
	slices.SortFunc(constraints, board.Constraint.Compare)
	constraints = slices.CompactFunc(constraints, board.Constraint.Equal)
	builder := board.Builder{Board: b}
	for _, c := range constraints {
		k := KindOf(c)
		if k.Add == nil {
			continue
		}
		if err := k.Add(&builder, c); err != nil {
			return nil, err
		}
	}
	return builder.Build(constraints), nil
}
