package codec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/codec/source"
)

// Field is a cell of a row, or a member of an object.
type Field struct {
	Name string
	source.Value
	IsPart bool // the record has it, as its puzzle, its title or the like
}

// NamesOf returns the names of some fields.
func NamesOf(fields []Field) []string {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.Name
	}
	return names
}

// FreeName returns a name, with a number after it if it is among those taken.
func FreeName(wanted string, taken []string) string {
	name := wanted
	isSame := func(other string) bool { return strings.EqualFold(strings.TrimSpace(other), name) }
	for n := 2; slices.ContainsFunc(taken, isSame); n++ {
		name = fmt.Sprintf("%s_%d", wanted, n)
	}
	return name
}

// Beside returns some fields, and then others under names that the first leave free.
func Beside(fields, added []Field) []Field {
	all, taken := slices.Concat(fields, added), NamesOf(fields)
	for i := len(fields); i < len(all); i++ {
		all[i].Name = FreeName(all[i].Name, taken)
	}
	return all
}
