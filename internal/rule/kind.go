// Package rule says what each kind of constraint means, in a file of its own, and
// compiles constraints into a board. The solvers, the explainer, the formats, the
// pictures and the page learn the kinds from the table here.
package rule

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
)

// Kind is all that is known about one kind of constraint.
type Kind struct {
	Name    string
	Aliases []string
	Title   string // for a heading or a menu

	// Sentence tells a player the rule.
	Sentence string

	// Rider, if set, is added to the sentence where a clue has an unusual value. Each
	// {number} stands for that value.
	Rider string

	// Usage tells a setter what a clue's cells and values are.
	Usage string

	// Cells is how many a clue has. An extra has none.
	Cells Count

	// Values is how many numbers it has.
	Values Count

	// PerCell makes a clue of each cell, if several are given.
	PerCell bool

	// IsOutside is set if a clue stands outside the grid, and its cells lead away from it.
	IsOutside bool

	// Check, if set, says why a clue cannot be on a board. It also gives the clue its
	// one usual form, so that clues that mean the same are equal.
	Check func(*board.Board, *board.Constraint) error

	// Add, if set, adds the units and peers, or says why the board cannot have them.
	Add func(*board.Builder, board.Constraint) error

	// Meaning is what the kind asks beyond units and peers, if anything.
	Meaning Meaning

	// Draw, if set, returns what is drawn on the grid.
	Draw func(*board.Board, board.Constraint) []Shape

	// Keeps is the symmetries of the classic game that survive.
	Keeps Symmetry
}

// Count is a range of numbers. The zero Count allows only 0.
type Count struct{ Least, Most int }

// maxClueCells is the most cells in a clue.
const maxClueCells = 128

var (
	one      = Count{1, 1}
	two      = Count{2, 2}
	optional = Count{0, 1}
	anyCells = Count{1, maxClueCells}
)

func atLeast(cells int) Count { return Count{cells, maxClueCells} }

// Symmetry is a set of ways to turn one solution into another.
type Symmetry uint8

const (
	// DigitSwaps exchange two digits throughout the grid.
	DigitSwaps Symmetry = 1 << iota

	// LoopSwaps exchange two digits in cells that meet each of their units twice,
	// which is what the uniqueness techniques rest on.
	LoopSwaps

	// Turns rotate and reflect the grid.
	Turns

	// Reversal puts the highest digit for the lowest, and so on.
	Reversal
)

// IsExtra reports whether the kind has no cells, so that its name says all.
func (k *Kind) IsExtra() bool { return k.Cells.Most == 0 }

var (
	kinds      = map[string]*Kind{} // by name
	kindsByKey = map[string]*Kind{} // by the key of each name and alias
)

// register adds a kind to the table. Each kind's file calls it.
func register(k Kind) *Kind {
	kinds[k.Name] = &k
	for _, name := range append(k.Aliases, k.Name) {
		kindsByKey[keyOf(name)] = &k
	}
	return &k
}

func keyOf(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.TrimSpace(name), "-", ""))
}

// Find returns the kind with a name or alias, or nil. Case and hyphens do not matter.
func Find(name string) *Kind { return kindsByKey[keyOf(name)] }

// KindOf returns the kind of one of a board's constraints.
func KindOf(c board.Constraint) *Kind { return kinds[c.Kind] }

// Kinds returns every kind, by name.
func Kinds() []*Kind {
	return slices.SortedFunc(maps.Values(kinds), func(a, b *Kind) int { return strings.Compare(a.Name, b.Name) })
}

// ExtraNames returns the names of the kinds that have no cells.
func ExtraNames() (names []string) {
	for _, k := range Kinds() {
		if k.IsExtra() {
			names = append(names, k.Name)
		}
	}
	return names
}

// ParseExtra returns the extra with a name.
func ParseExtra(name string) (Spec, error) {
	k := Find(name)
	if k == nil || !k.IsExtra() {
		return Spec{}, fmt.Errorf("unknown rule %.40q: the rules are %s", name, strings.Join(ExtraNames(), ", "))
	}
	return k.New(nil), nil
}

// Keeps reports whether every constraint of a board keeps a symmetry.
func Keeps(b *board.Board, s Symmetry) bool {
	return !slices.ContainsFunc(b.Constraints(), func(c board.Constraint) bool { return KindOf(c).Keeps&s != s })
}

// KindsIn returns the kinds of a board's constraints, once each.
func KindsIn(b *board.Board) (found []*Kind) {
	for _, c := range b.Constraints() {
		found = append(found, KindOf(c))
	}
	return slices.Compact(found)
}
