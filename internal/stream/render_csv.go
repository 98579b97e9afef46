package stream

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/ops"
)

// csvTable writes the rows of the user's table as they were, for more columns to
// be added. One without a table is for input that is no table.
type csvTable struct {
	table     *codec.Table
	delimiter byte
}

// csvFor returns the csvTable for the table of the first record, which may be nil.
func csvFor(table *codec.Table) csvTable {
	if table != nil && table.Delimiter == ';' { // where that is the custom, commas are decimal
		return csvTable{table, ';'}
	}
	return csvTable{table, ','}
}

// admit returns an error for a record whose columns would not line up.
func (c csvTable) admit(rec *ops.Record) error {
	if c.table == nil || rec.Table == nil || rec.Table == c.table || slices.Equal(rec.Table.Names, c.table.Names) {
		return nil
	}
	return fmt.Errorf("%s:%d: this table has other columns than the first, and one CSV cannot keep both",
		rec.File, rec.Line)
}

// names returns the headings of the columns that appendRecord gives a record.
func (c csvTable) names() []string {
	if c.table == nil {
		return []string{"puzzle"}
	}
	names := slices.Clone(c.table.Names)
	for i := range names {
		if c.table.Header == "" {
			names[i] = fmt.Sprintf("column_%d", i+1)
		}
	}
	return names
}

// appendHeader appends the table's names and then those added, which get a number
// if they are taken.
func (c csvTable) appendHeader(dst []byte, added []string) []byte {
	names := c.names()
	if t := c.table; t != nil && t.Header != "" && t.Header[0] != '#' && t.Delimiter == c.delimiter {
		dst = append(dst, t.Header...)
	} else {
		dst = source.AppendFields(dst, names, c.delimiter)
	}
	for _, wanted := range added {
		names = append(names, codec.FreeName(wanted, names))
		dst = source.AppendField(append(dst, c.delimiter), notation.Guard(names[len(names)-1]), c.delimiter)
	}
	return append(dst, '\n')
}

// appendRow appends as many fields as the header has. It returns any that a row
// has beyond those, which belong after the added columns.
func (c csvTable) appendRow(dst []byte, rec *ops.Record) (text []byte, surplus []string) {
	width := len(c.table.Names)
	if rec.Table == nil {
		fields := make([]string, width)
		fields[max(c.table.Columns[codec.Puzzle], 1)-1] = rec.String()
		return source.AppendFields(dst, fields, c.delimiter), nil
	}
	isAlike := rec.Table.Delimiter == c.delimiter
	if isAlike && strings.IndexByte(rec.Text, '"') < 0 && strings.Count(rec.Text, string(c.delimiter)) == width-1 {
		return append(dst, rec.Text...), nil
	}
	fields, _ := notation.SplitFields(rec.Text, rec.Table.Delimiter)
	if isAlike && len(fields) == width && strings.Count(rec.Text, `"`)%2 == 0 {
		return append(dst, rec.Text...), nil
	}
	fields = append(fields, make([]string, max(width-len(fields), 0))...)
	if strings.Join(fields[width:], "") != "" {
		surplus = fields[width:]
	}
	return source.AppendFields(dst, fields[:width], c.delimiter), surplus
}

// appendRecord appends a row of CSV: the record, and then some more fields.
func (c csvTable) appendRecord(dst []byte, rec *ops.Record, added ...string) []byte {
	var surplus []string
	switch {
	case c.table != nil:
		dst, surplus = c.appendRow(dst, rec)
	case rec.IsBare():
		dst = rec.AppendGrid(dst, rec.Puzzle.Givens)
	default:
		dst = source.AppendField(dst, rec.String(), c.delimiter)
	}
	return source.AppendFields(append(dst, c.delimiter), append(added, surplus...), c.delimiter)
}
