package files

import (
	"errors"
	"fmt"
	"io"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/document"
	"github.com/sudoku/sudoku/internal/codec/table"
)

// Writer is format.Writer, which describes it. It refuses a record with a *codec.Error.
type Writer struct {
	KeepFields bool

	w       io.Writer
	format  *codec.Format
	table   table.Writer
	err     error
	buffer  []byte
	written int
}

func NewWriter(w io.Writer, format string) *Writer {
	found, err := find(format)
	writer := &Writer{w: w, format: found, err: err}
	switch {
	case err != nil:
	case found.NewRowWriter != nil:
		writer.table.Rows = found.NewRowWriter(w)
	case found.Append == nil:
		writer.err = fmt.Errorf("the format %s can only be read", format)
	}
	return writer
}

func (w *Writer) Write(rec *codec.Record) error {
	if w.err != nil {
		return w.err
	}
	if err := w.format.Check(rec); err != nil {
		return w.refuse(rec, err)
	}
	var others []codec.Field
	if w.KeepFields {
		others = rec.OtherFields()
	}
	switch {
	case w.table.Rows != nil:
		return w.writeRow(rec, codec.Beside(table.OwnFields(rec), others), nil, nil)
	case w.format.Name == "json" && len(others) > 0:
		return w.sendLine(document.AppendObject(w.buffer[:0], codec.Beside(document.OwnFields(rec), others)))
	}
	text, err := w.format.Append(w.buffer[:0], rec, w.written)
	if err != nil {
		return w.refuse(rec, err)
	}
	return w.send(text)
}

// WriteRow writes the fields that a record came with, and then those added.
func (w *Writer) WriteRow(rec *codec.Record, added ...codec.Field) error {
	if w.err != nil {
		return w.err
	}
	fields := rec.Fields()
	needsPuzzle := fields == nil && *rec != codec.Record{}
	value, isValue := rec.Origin.(document.Value)
	switch {
	case w.table.Rows != nil && needsPuzzle:
		return w.writeRow(rec, []codec.Field{codec.TextField("puzzle", rec.String())}, added, nil)
	case w.table.Rows != nil:
		return w.writeRow(rec, fields, added, rec.Origin)
	case w.format.Name != "json":
		return fmt.Errorf("the format %s does not hold rows", w.format.Name)
	case isValue && len(added) == 0: // a string or a list stays one
		return w.sendLine(value.AppendJSON(w.buffer[:0]))
	case needsPuzzle:
		fields = document.OwnFields(rec)
	}
	return w.sendLine(document.AppendObject(w.buffer[:0], codec.Beside(fields, added)))
}

// writeRow tells a row that was refused from a stream that has failed.
func (w *Writer) writeRow(rec *codec.Record, fields, added []codec.Field, origin codec.Origin) error {
	if w.format.Container == nil && rec.Origin != nil { // text from a typed file must not become a formula
		for i := range fields {
			fields[i].Text = fields[i].Guarded()
		}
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

func (w *Writer) refuse(rec *codec.Record, err error) error {
	if _, isRefusal := err.(codec.CannotHold); isRefusal {
		err = fmt.Errorf("the format %s %v; line, csv and json can", w.format.Name, err)
	}
	return codec.At(rec.Line, err)
}

var errClosed = errors.New("the Writer is closed")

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
