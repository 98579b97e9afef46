package clues

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/rule"
)

// Refuse returns the error of a format that cannot hold a constraint.
func Refuse(b *board.Board, c board.Constraint) error {
	if len(c.Cells) == 0 {
		return codec.CannotHold("the rule " + c.Kind)
	}
	return codec.CannotHold(fmt.Sprintf("the clue %.60s", rule.SpecOf(b, c)))
}

// Has reports whether a board has a constraint of one of some kinds.
func Has(b *board.Board, kinds ...*rule.Kind) bool {
	return slices.ContainsFunc(rule.KindsIn(b), func(k *rule.Kind) bool { return slices.Contains(kinds, k) })
}

// HasOrdinaryBoxes reports whether a board has the boxes that go without saying.
func HasOrdinaryBoxes(b *board.Board) bool {
	classic, err := board.Classic(b.Size())
	return err == nil && slices.Equal(b.Regions(), classic.Regions())
}

// AsRegions returns the units that an extra would add to a board, as extra regions.
func AsRegions(b *board.Board, extra *rule.Kind) (regions []board.Constraint) {
	builder := board.Builder{Board: b}
	if extra.Add(&builder, board.Constraint{}) != nil {
		return nil
	}
	for _, unit := range builder.Build(nil).Units()[len(b.Units()):] {
		regions = append(regions, board.Constraint{Kind: rule.ExtraRegion.Name, Cells: unit.Cells})
	}
	return regions
}

// largestSize is that of the largest grid that ISS and f-puzzles open.
const largestSize = 16

// ForSite returns the constraints of a record, and then its candidates as allowed digits.
func ForSite(rec *codec.Record) ([]board.Constraint, error) {
	b := rec.Board()
	if b.Size() > largestSize {
		return nil, codec.CannotHold(fmt.Sprintf("a %d×%[1]d puzzle", b.Size()))
	}
	constraints := slices.Clone(b.Constraints())
	for cell, digits := range board.SetsOf(rec.Puzzle.Candidates) {
		if digits == 0 {
			return nil, codec.CannotHold("a cell without candidates")
		}
		if digits != board.UpTo(b.Size()) {
			values := slices.Collect(digits.All())
			allowed := board.Constraint{Kind: rule.Allowed.Name, Cells: []int{cell}, Values: values}
			constraints = append(constraints, allowed)
		}
	}
	return constraints, nil
}

// ValueOr returns a clue's value, or the usual one if it has none.
func ValueOr(c board.Constraint, usual int) int {
	if len(c.Values) == 0 {
		return usual
	}
	return c.Values[0]
}

// Cages returns the cage of each cell, or nil where it has none. It refuses cages that
// overlap, any other clue, and any extra but the diagonals.
func Cages(b *board.Board) ([]*board.Constraint, error) {
	cageOf := make([]*board.Constraint, b.Cells())
	for _, c := range b.Constraints() {
		if k := rule.KindOf(c); k != rule.Cage && k != rule.Diagonal {
			return nil, Refuse(b, c)
		}
		for _, cell := range c.Cells {
			if cageOf[cell] != nil {
				return nil, codec.CannotHold("cages that overlap, as at " + b.CellName(cell))
			}
			cageOf[cell] = &c
		}
	}
	return cageOf, nil
}

// Progress returns a record's entry and its marks for a cell. A cell that holds a
// digit has no marks.
func Progress(rec *codec.Record, cell rule.Place) (entry int, marks []int) {
	if rec.Givens().At(cell.Row, cell.Col) != 0 {
		return 0, nil
	}
	if !rec.Entries.IsZero() {
		entry = rec.Entries.At(cell.Row, cell.Col)
	}
	if entry == 0 && !rec.Marks.IsZero() {
		marks = rec.Marks.At(cell.Row, cell.Col)
	}
	return entry, marks
}
