package parquet

import (
	"errors"
	"fmt"
	"io"

	meta "github.com/parquet-go/parquet-go/format"

	"github.com/sudoku/sudoku/internal/codec/source"
)

// reader gives the rows of a file.
type reader struct {
	file    source.File
	schema  *schema
	groups  []meta.RowGroup // those not yet begun
	left    int64           // the rows of the one that is
	cursors []cursor        // by leaf
	texts   []leafText      // by leaf
	started bool

	keepsRuns bool   // the cursors note the entries that they pass
	heldBytes int64  // in all their pages
	packed    []byte // a page as it is in the file
	text      []byte
}

// nativeRow is a row as the file has it, so that it can be written again exactly.
type nativeRow struct {
	schema *schema
	runs   []run // by leaf
	text   string
	ends   []int
}

// textOf returns the text that a column was read as.
func (r *nativeRow) textOf(column int) string { return r.text[r.ends[column]:r.ends[column+1]] }

var errRows = errors.New("its columns do not make whole rows")

// failure is the panic that ends a row from deep within it.
type failure struct{ error }

// conclude words any error or panic. Damaged data can make the decoders index out of range.
func conclude(err *error) {
	switch cause := recover().(type) {
	case nil:
	case failure:
		*err = cause.error
	default:
		*err = errPage
	}
	*err = source.Damaged("Parquet", *err)
}

func open(file source.File) (_ source.Rows, err error) {
	defer conclude(&err)
	footer, err := readFooter(file.SectionReader)
	if err != nil {
		return nil, err
	}
	if footer.EncryptionAlgorithm.Value != nil {
		return nil, source.LimitError("encrypted Parquet files are not read")
	}
	s, err := newSchema(footer.Schema, footer.KeyValueMetadata)
	if err != nil {
		return nil, err
	}
	var rows int64
	for i, group := range footer.RowGroups {
		rows += group.NumRows
		if len(group.Columns) != len(s.leaves) || group.NumRows < 0 {
			return nil, fmt.Errorf("row group %d does not fit its schema", i+1)
		}
	}
	if rows != footer.NumRows {
		return nil, errRows
	}
	r := &reader{file: file, schema: s, groups: footer.RowGroups}
	for _, leaf := range s.leaves {
		r.cursors = append(r.cursors, cursor{leaf: leaf, reader: r})
		r.texts = append(r.texts, textOf(leaf))
	}
	return r, nil
}

// nextRow moves to a row, in this group or a later one.
func (r *reader) nextRow() error {
	for r.left == 0 {
		for i := range r.cursors {
			if r.cursors[i].more() {
				return errRows
			}
		}
		if len(r.groups) == 0 {
			return io.EOF
		}
		for i := range r.cursors {
			r.cursors[i].start(&r.groups[0].Columns[i].MetaData)
		}
		r.left, r.groups = r.groups[0].NumRows, r.groups[1:]
	}
	r.left--
	for i := range r.cursors {
		if r.cursors[i].continues(1) {
			return errRows
		}
	}
	return nil
}

// ReadRow gives the names of the columns first.
func (r *reader) ReadRow() (row source.Row, err error) {
	defer conclude(&err)
	row.Values = make([]source.Value, len(r.schema.columns))
	if !r.started {
		for i, column := range r.schema.columns {
			row.Values[i].Text = column.Name
		}
		r.started, row.IsHeader, row.Native = true, true, r.schema
		return row, nil
	}
	if err := r.nextRow(); err != nil {
		return row, err
	}
	r.keepsRuns, r.text = true, r.text[:0]
	native := &nativeRow{schema: r.schema, runs: make([]run, len(r.cursors)), ends: make([]int, len(row.Values)+1)}
	for i, column := range r.schema.columns {
		row.Values[i].Type = r.appendColumn(column)
		native.ends[i+1] = len(r.text)
	}
	native.text = string(r.text)
	for i := range row.Values {
		row.Values[i].Text = native.textOf(i)
	}
	for i := range r.cursors {
		native.runs[i] = r.cursors[i].cutRun()
	}
	row.Native = native
	return row, nil
}

// SkimRow appends a row as a line of CSV. A list of 81 digits becomes a word of them.
func (r *reader) SkimRow(dst []byte) (_ []byte, err error) {
	defer conclude(&err)
	if err := r.nextRow(); err != nil {
		return nil, err
	}
	r.keepsRuns = false
	for i, column := range r.schema.columns {
		if i > 0 {
			dst = append(dst, ',')
		}
		r.text = r.text[:0]
		if !r.appendDigits(column) {
			r.appendColumn(column)
		}
		dst = appendField(dst, r.text)
	}
	return append(dst, '\n'), nil
}
