package codec

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
)

// Field is a cell of a row, or a member of an object.
type Field struct {
	Name string
	source.Value
	IsPart bool // the record has it, as its puzzle, its title or the like
}

func TextField(name, text string) Field { return Field{Name: name, Value: source.Value{Text: text}} }

// Fields returns the row or the JSON object that the record came from, or nil.
func (rec *Record) Fields() []Field {
	switch {
	case rec.Origin != nil:
		return rec.Origin.Fields()
	case rec.Table == nil:
		return nil
	}
	texts, _ := notation.SplitFields(rec.Text, rec.Table.Delimiter)
	values := make([]source.Value, len(texts))
	for i, text := range texts {
		values[i].Text = text
	}
	return rec.Table.Fields(values)
}

// OtherFields returns those of Fields that the record has no other place for.
func (rec *Record) OtherFields() []Field {
	return slices.DeleteFunc(rec.Fields(), func(f Field) bool { return f.IsPart })
}

// Fields returns a field for each column, and for any value beyond them.
func (t *Table) Fields(values []source.Value) []Field {
	for len(values) > len(t.Names) && values[len(values)-1].Text == "" {
		values = values[:len(values)-1]
	}
	fields := make([]Field, max(len(t.Names), len(values)))
	for i := range fields {
		f := &fields[i]
		f.Type = source.Null
		if i < len(values) {
			f.Value = values[i]
		}
		if i < len(t.Names) && t.Header != "" {
			f.Name = t.Names[i]
		} else {
			f.Name = "column_" + strconv.Itoa(i+1)
		}
		if which := slices.Index(t.Columns[:], i+1); which >= 0 {
			f.IsPart = f.Text == "" || new(Texts).Set(Part(which), f.Text)
		}
	}
	return fields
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
