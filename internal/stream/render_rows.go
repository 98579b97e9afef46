package stream

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"sync"

	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/files"
	"github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/ops"
)

// rowWriter makes a workbook or a Parquet file. Replies are rendered as bytes, on all
// threads, and these rows are no bytes. So each is parked here, its ticket is rendered
// as a line, and the row is written when the ticket arrives.
type rowWriter struct {
	to    format.Format
	table *files.Writer

	header  []string // until a row has been written
	partial []byte   // of a line

	mu      sync.Mutex
	parked  map[string]row
	tickets int
}

// maxCellText is Excel's limit.
const maxCellText = 32767

type row struct {
	codec.Record
	added []codec.Field
}

func newRowWriter(w io.Writer, to format.Format) *rowWriter {
	return &rowWriter{to: to, table: files.NewWriter(w, string(to)), parked: map[string]row{}}
}

func (r *rowWriter) appendTicket(dst []byte, rec codec.Record, added []codec.Field) []byte {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.tickets++
	ticket := "row " + strconv.Itoa(r.tickets)
	r.parked[ticket] = row{rec, added}
	return append(dst, ticket...)
}

func (r *rowWriter) Write(text []byte) (int, error) {
	for line := range bytes.Lines(text) {
		r.partial = append(r.partial, line...)
		ticket, isWhole := bytes.CutSuffix(r.partial, []byte("\n"))
		if !isWhole {
			break
		}
		r.partial = r.partial[:0]
		if err := r.redeem(string(ticket)); err != nil {
			return 0, err
		}
	}
	return len(text), nil
}

func (r *rowWriter) redeem(ticket string) error {
	r.mu.Lock()
	found, ok := r.parked[ticket]
	delete(r.parked, ticket)
	r.header = nil
	r.mu.Unlock()
	if !ok {
		return fmt.Errorf("this output is no table, and cannot be written as %s", r.to)
	}
	for _, f := range found.added {
		if r.to == format.XLSX && len(f.Text) > maxCellText {
			return fmt.Errorf("%q is too long for a cell of a workbook, which holds %d characters: write JSON or CSV",
				f.Name, maxCellText)
		}
	}
	return r.table.WriteRow(&found.Record, found.added...)
}

// Close gives a table without rows an empty one, which carries its header.
func (r *rowWriter) Close() (err error) {
	switch {
	case len(r.partial) > 0:
		err = r.redeem("")
	case r.header != nil:
		err = r.table.WriteRow(new(codec.Record), nullFields(r.header)...)
	case r.tickets == 0: // the file was made without us
		return nil
	}
	return cmp.Or(err, r.table.Close())
}

// WriteTable writes rows of text under the first: as CSV, or as the file's name says.
func (o *Output) WriteTable(rows [][]string) error {
	if o.rows == nil {
		return csv.NewWriter(o).WriteAll(rows)
	}
	var text []byte
	for _, cells := range rows[1:] {
		fields := make([]codec.Field, len(cells))
		for i, cell := range cells {
			fields[i] = codec.TextField(rows[0][i], cell)
		}
		text = append(o.rows.appendTicket(text, codec.Record{}, fields), '\n')
	}
	_, err := o.Write(text)
	return err
}

func nullFields(names []string) []codec.Field {
	fields := make([]codec.Field, len(names))
	for i, name := range names {
		fields[i].Name, fields[i].Type = name, source.Null
	}
	return fields
}

// fieldOf returns a value as its JSON, or as the text within if that is a string.
func fieldOf(name string, value any) codec.Field {
	text := "null"
	switch v := value.(type) {
	case nil:
	case string:
		return codec.TextField(name, v)
	default:
		text = string(ops.MustMarshal(value))
	}
	f := codec.Field{Name: name, Value: source.Value{Type: source.Number, Text: text}}
	switch text[0] {
	case 'n':
		f.Type, f.Text = source.Null, ""
	case '"':
		var within string
		_ = json.Unmarshal([]byte(text), &within) // it has just been marshalled
		f.Type, f.Text = source.String, within
	case 't', 'f':
		f.Type = source.Bool
	case '[', '{':
		f.Type = source.JSON
	}
	return f
}
