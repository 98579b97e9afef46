// Package board holds the vocabulary that every other package shares, and
// rules compiled into data.
//
// A cell is an index in reading order, from 0. A digit counts from 1, and 0 is
// a blank. A unit is a set of cells that holds every digit once: a row, a
// column, a box. Two cells are peers if they may not hold the same digit. A
// constraint is a rule beyond rows, columns and boxes or regions: an extra, such
// as anti-knight, which has only a name, or a clue, such as a cage, which has
// cells. Package rule says what each kind means.
package board

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"unsafe"
)

// UnitKind is the word for a kind of unit.
type UnitKind string

// The kinds of unit that every board is made of. Constraints add their own.
const (
	Row    UnitKind = "row"
	Column UnitKind = "column"
	Box    UnitKind = "box"
	Region UnitKind = "region" // takes the place of boxes in a jigsaw
)

// Unit is a set of cells that holds every digit once.
type Unit struct {
	Kind   UnitKind
	Number int // from 1, among the units of its kind
	Cells  []int
}

// String names the unit as a player would: "box 4".
func (u Unit) String() string { return fmt.Sprintf("%s %d", u.Kind, u.Number) }

// Constraint is an extra or a clue.
type Constraint struct {
	Kind   string
	Cells  []int // none for an extra
	Values []int
}

// Compare orders constraints by kind, then cells, then values.
func (c Constraint) Compare(other Constraint) int {
	return cmp.Or(
		cmp.Compare(c.Kind, other.Kind),
		slices.Compare(c.Cells, other.Cells),
		slices.Compare(c.Values, other.Values),
	)
}

// Equal reports whether two constraints have the same kind, cells and values.
func (c Constraint) Equal(other Constraint) bool { return c.Compare(other) == 0 }

// Board is a size and its rules, as units and peers. It is immutable: callers
// must not change the slices that it returns.
type Board fields

// fields has no type of its own, so that [Of] can name every type that is defined
// as a Board.
type fields = struct {
	size             int
	boxRows, boxCols int
	regionOf         []int
	constraints      []Constraint // the extras, then the clues
	extras           []string
	units            []Unit
	impliedUnits     [][]int
	unitsOf          [][]int
	peers            [][]int
	sees             []bool
	hasLonePeers     bool
}

// Of returns the board that a *sudoku.Rules is. The constraint makes the conversion
// safe, though Go allows no plain one from a pointer to a type parameter.
func Of[Rules ~fields](rules *Rules) *Board { return (*Board)(unsafe.Pointer(rules)) }

// Size returns the side of the board.
func (b *Board) Size() int { return b.size }

// Cells returns the number of cells.
func (b *Board) Cells() int { return b.size * b.size }

// Box returns the shape of a box, or 0, 0 for a jigsaw.
func (b *Board) Box() (rows, cols int) { return b.boxRows, b.boxCols }

// Regions returns each cell's box or region, numbered from 0 in the order in
// which they first appear.
func (b *Board) Regions() []int { return b.regionOf }

// Constraints returns the extras and then the clues, each in sorted order.
func (b *Board) Constraints() []Constraint { return b.constraints }

// Extras returns the sorted names of the extras.
func (b *Board) Extras() []string { return b.extras }

// Clues returns the constraints that have cells.
func (b *Board) Clues() []Constraint { return b.constraints[len(b.extras):] }

// Units returns the rows, then the columns, then the boxes or regions, then
// the units that constraints add.
func (b *Board) Units() []Unit { return b.units }

// ImpliedUnits returns sets of cells that must hold every digit once, though no
// rule says so. They help a search, and players are not told of them.
func (b *Board) ImpliedUnits() [][]int { return b.impliedUnits }

// UnitsOf returns the indexes in Units of the units that hold cell: its row,
// its column, its box or region, then any others.
func (b *Board) UnitsOf(cell int) []int { return b.unitsOf[cell] }

// Peers returns the cells that may not repeat cell's digit, in reading order.
func (b *Board) Peers(cell int) []int { return b.peers[cell] }

// Sees reports whether two cells are peers. No cell is its own peer.
func (b *Board) Sees(cell, other int) bool { return b.sees[cell*b.Cells()+other] }

// Step returns the cell that lies some rows down and columns right of another,
// if that is on the board.
func (b *Board) Step(cell, down, right int) (other int, ok bool) {
	row, col := cell/b.size+down, cell%b.size+right
	return row*b.size + col, 0 <= row && row < b.size && 0 <= col && col < b.size
}

// CellName returns a name such as "r4c5".
func (b *Board) CellName(cell int) string { return CellName(cell/b.size, cell%b.size) }

// CellName names the cell at a row and column that count from 0.
func CellName(row, col int) string { return "r" + strconv.Itoa(row+1) + "c" + strconv.Itoa(col+1) }

// HasLonePeers reports whether some peers may share no unit, as those a knight's
// move apart do.
func (b *Board) HasLonePeers() bool { return b.hasLonePeers }

// ShareUnit reports whether some unit holds both cells.
func (b *Board) ShareUnit(cell, other int) bool {
	return slices.ContainsFunc(b.unitsOf[cell], func(unit int) bool { return slices.Contains(b.unitsOf[other], unit) })
}

// IsClassic9 reports whether this is the ordinary 9×9 game.
func (b *Board) IsClassic9() bool { return b.size == 9 && b.boxRows == 3 && len(b.constraints) == 0 }

// Equal reports whether two boards have the same size, regions and constraints.
func (b *Board) Equal(other *Board) bool {
	return slices.Equal(b.regionOf, other.regionOf) &&
		slices.EqualFunc(b.constraints, other.constraints, Constraint.Equal)
}
