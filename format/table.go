package format

import (
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
)

// Table describes a data set with a puzzle a row. The header and the rows of a
// workbook are given as CSV.
type Table struct {
	_ struct{}

	Header    string   // the header as it was written, or "" if there is none
	Names     []string // of the columns; without a header, "" for each
	Column    int      // that of the puzzles, from 1; 0 if there are only candidates
	Delimiter byte

	read *codec.Table // nil if no Reader made it
}

// Fields returns the fields of a row, such as a record's Text.
func (t *Table) Fields(row string) []string {
	fields, _ := notation.SplitFields(row, t.Delimiter)
	return fields
}

func (t *Table) inner() *codec.Table {
	switch {
	case t == nil:
		return nil
	case t.read != nil:
		return t.read
	}
	return &codec.Table{Header: t.Header, Names: t.Names, Delimiter: t.Delimiter}
}

// Field is a cell in a row of a table, or a member of a JSON object.
type Field struct {
	_ struct{}

	Name string // in a table without a header, "column_1" and so on
	Type FieldType
	Text string
}

// FieldType is the type of a [Field]. In CSV, every field is text.
type FieldType uint8

// The types of fields.
const (
	TextField   = FieldType(source.String)
	NumberField = FieldType(source.Number)
	BoolField   = FieldType(source.Bool) // "true" or "false", in any letter case
	TimeField   = FieldType(source.Time) // a date, a time or both, in ISO 8601
	JSONField   = FieldType(source.JSON) // a list or an object
	NullField   = FieldType(source.Null)
)

// AppendJSON appends the field's value as JSON.
func (f Field) AppendJSON(dst []byte) []byte { return f.inner().AppendJSON(dst) }

func (f Field) inner() codec.Field {
	return codec.Field{Name: f.Name, Value: source.Value{Type: source.Type(f.Type), Text: f.Text}}
}

// Fields returns the row or the JSON object that the record came from, or nil. A
// bad record has them too.
func (rec Record) Fields() []Field { return publicFields(rec.inner().Fields()) }

// OtherFields returns those of Fields that the Record has no other place for: all
// but the puzzle, its rules, its solution, its title and the like.
func (rec Record) OtherFields() []Field { return publicFields(rec.inner().OtherFields()) }

func publicFields(fields []codec.Field) (public []Field) {
	for _, f := range fields {
		public = append(public, Field{Name: f.Name, Type: FieldType(f.Type), Text: f.Text})
	}
	return public
}
