package table

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
)

func init() {
	for name, delimiter := range map[string]byte{"csv": ',', "tsv": '\t'} {
		newWriter := func(w io.Writer) codec.RowWriter { return &textWriter{w: w, delimiter: delimiter} }
		codec.Register(codec.Format{Name: name, Family: codec.Tables, Holds: codec.Everything, NewRowWriter: newWriter})
	}
}

// textWriter writes CSV or TSV.
type textWriter struct {
	w         io.Writer
	delimiter byte
	buffer    []byte
}

func (t *textWriter) WriteRow(row source.Row) error {
	for i, value := range row.Values {
		if i > 0 {
			t.buffer = append(t.buffer, t.delimiter)
		}
		if strings.ContainsAny(value.Text, ",;\t\"\r\n") { // a spreadsheet may split at any delimiter
			value.Text = `"` + strings.ReplaceAll(value.Text, `"`, `""`) + `"`
		}
		t.buffer = append(t.buffer, value.Text...)
	}
	t.buffer = append(t.buffer, '\n')
	if row.IsHeader {
		return nil // it goes with the first row
	}
	_, err := t.w.Write(t.buffer)
	t.buffer = t.buffer[:0]
	return err
}

func (t *textWriter) Close() error { return nil }

// Writer writes records under one header, which the first of them gives.
type Writer struct {
	Rows codec.RowWriter

	names  []string       // of the fields that the first record came with
	places map[string]int // of those, from 1
}

// OwnFields returns the cells of the row that we write for a record.
func OwnFields(rec *codec.Record) []codec.Field {
	own := make([]codec.Field, len(codec.ColumnNames))
	for i, text := range rec.Columns() {
		own[i].Name, own[i].Text = codec.ColumnNames[i], notation.Guard(text) // a workbook may be saved as CSV
	}
	return own
}

// Write writes some fields, and then those added. If the first are a row of a container,
// its origin lets them keep their types there.
func (w *Writer) Write(fields, added []codec.Field, origin codec.Origin) error {
	typed, _ := origin.(*TypedRow)
	if w.places == nil {
		if err := w.writeHeader(fields, added, typed); err != nil {
			return err
		}
	}
	values, surplus := w.lineUp(fields)
	for _, f := range added {
		values = append(values, f.Value)
	}
	row := source.Row{Values: append(values, surplus...)}
	if typed != nil && slices.Equal(w.names, codec.NamesOf(fields)) {
		row.Native = typed.row.Native
	}
	return w.Rows.WriteRow(row)
}

func (w *Writer) writeHeader(fields, added []codec.Field, typed *TypedRow) error {
	w.names, w.places = codec.NamesOf(fields), map[string]int{}
	for at, name := range slices.Backward(w.names) {
		w.places[name] = at + 1
	}
	header := source.Row{IsHeader: true}
	for _, f := range codec.Beside(fields, added) {
		header.Values = append(header.Values, source.Value{Text: f.Name})
	}
	if typed != nil {
		header.Native = typed.table.Native
	}
	return w.Rows.WriteRow(header)
}

// lineUp puts each field under its name. Those that the header lacks are the
// surplus, which goes beyond the last column, each with its name.
func (w *Writer) lineUp(fields []codec.Field) (values, surplus []source.Value) {
	values = slices.Repeat([]source.Value{{Type: source.Null}}, len(w.names))
	for at, f := range fields {
		if at >= len(w.names) || w.names[at] != f.Name {
			at = w.places[f.Name] - 1
		}
		switch {
		case at >= 0 && values[at].Type == source.Null:
			values[at] = f.Value
		case f.Text != "":
			surplus = append(surplus, source.Value{Text: strconv.Quote(f.Name) + ": " + f.Text})
		}
	}
	return values, surplus
}
