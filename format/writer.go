package format

import (
	"errors"
	"fmt"
	"io"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/document"
	"github.com/sudoku/sudoku/internal/codec/table"
)

// Writer writes records in one format. It passes each to the underlying writer
// in one call, and keeps nothing back but the end of a document.
//
// A format that has no place for a record's title, solution, entries or marks
// leaves them out. One that cannot hold the puzzle itself refuses the record.
type Writer struct {
	// KeepFields makes Write add a record's [Record.OtherFields] after its own
	// columns or keys, in a format that holds rows.
	KeepFields bool

	w       io.Writer
	format  *codec.Format
	table   table.Writer
	err     error
	buffer  []byte
	written int
}

// NewWriter returns a Writer that writes to w. It must be closed.
func NewWriter(w io.Writer, f Format) *Writer {
	found, err := f.find()
	writer := &Writer{w: w, format: found, err: err}
	switch {
	case err != nil:
	case found.NewRowWriter != nil:
		writer.table.Rows = found.NewRowWriter(w)
	case found.Append == nil:
		writer.err = fmt.Errorf("the format %s can only be read", f)
	}
	return writer
}

// Write writes a record. If the format cannot hold it, Write returns a
// *RecordError, and writing can go on.
func (w *Writer) Write(rec Record) error {
	if w.err != nil {
		return w.err
	}
	inner := rec.inner()
	if err := w.format.Check(inner); err != nil {
		return w.refuse(&rec, err)
	}
	var others []codec.Field
	if w.KeepFields {
		others = rec.otherFields()
	}
	switch {
	case w.table.Rows != nil:
		return w.writeRow(&rec, codec.Beside(table.OwnFields(inner), others), nil, nil)
	case w.format.Name == string(JSON) && len(others) > 0:
		return w.sendLine(document.AppendObject(w.buffer[:0], codec.Beside(document.OwnFields(inner), others)))
	}
	text, err := w.format.Append(w.buffer[:0], inner, w.written)
	if err != nil {
		return w.refuse(&rec, err)
	}
	return w.send(text)
}

// WriteRow writes the [Record.Fields] of a record, good or bad, with their types,
// and then those added. A name that is taken gets a number, as in "solution_2". A
// record without fields is given "puzzle", unless it is the zero Record. The first
// record sets a table's header. The format must hold rows.
func (w *Writer) WriteRow(rec Record, added ...Field) error {
	if w.err != nil {
		return w.err
	}
	fields, extra := rec.fields(), make([]codec.Field, len(added))
	for i, f := range added {
		extra[i] = f.inner()
	}
	needsPuzzle := fields == nil && rec != Record{}
	value, isValue := rec.origin.(document.Value)
	switch {
	case w.table.Rows != nil && needsPuzzle:
		return w.writeRow(&rec, []codec.Field{Field{Name: "puzzle", Text: rec.String()}.inner()}, extra, nil)
	case w.table.Rows != nil:
		return w.writeRow(&rec, fields, extra, rec.origin)
	case w.format.Name != string(JSON):
		return fmt.Errorf("the format %s does not hold rows", w.format.Name)
	case isValue && len(added) == 0: // a string or a list stays one
		return w.sendLine(value.AppendJSON(w.buffer[:0]))
	case needsPuzzle:
		fields = document.OwnFields(rec.inner())
	}
	return w.sendLine(document.AppendObject(w.buffer[:0], codec.Beside(fields, extra)))
}

// writeRow tells a row that was refused from a stream that has failed.
func (w *Writer) writeRow(rec *Record, fields, added []codec.Field, origin codec.Origin) error {
	if w.format.Container == nil {
		fields = rec.fieldsForCSV(fields)
	}
	err := w.table.Write(fields, added, origin)
	if _, isRefusal := err.(codec.CannotHold); isRefusal {
		return w.refuse(rec, err)
	}
	w.err = err
	return err
}

func (w *Writer) sendLine(text []byte) error { return w.send(append(text, '\n')) }

func (w *Writer) send(text []byte) error {
	w.buffer = text
	w.written++
	_, w.err = w.w.Write(text)
	return w.err
}

func (w *Writer) refuse(rec *Record, err error) error {
	if _, isRefusal := err.(codec.CannotHold); isRefusal {
		err = fmt.Errorf("the format %s %v; line, csv and json can", w.format.Name, err)
	}
	return &RecordError{Line: rec.Line, Err: err}
}

var errClosed = errors.New("the Writer is closed")

// Close ends the document, in a format that has an end. It does not close the
// underlying writer.
func (w *Writer) Close() error {
	err := w.err
	switch {
	case err != nil:
	case w.table.Rows != nil:
		err = w.table.Rows.Close()
	case w.written > 0 && w.format.Footer != "":
		_, err = io.WriteString(w.w, w.format.Footer)
	}
	w.err = errClosed
	return err
}
