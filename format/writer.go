package format

import (
	"io"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/files"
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

	records *files.Writer
}

// NewWriter returns a Writer that writes to w. It must be closed.
func NewWriter(w io.Writer, f Format) *Writer { return &Writer{records: files.NewWriter(w, string(f))} }

// Write writes a record. If the format cannot hold it, Write returns a
// *RecordError, and writing can go on.
func (w *Writer) Write(rec Record) error {
	w.records.KeepFields = w.KeepFields
	return publicError(w.records.Write(rec.inner()))
}

// WriteRow writes the [Record.Fields] of a record, good or bad, with their types,
// and then those added. A name that is taken gets a number, as in "solution_2". A
// record without fields is given "puzzle", unless it is the zero Record. The first
// record sets a table's header. The format must hold rows.
func (w *Writer) WriteRow(rec Record, added ...Field) error {
	fields := make([]codec.Field, len(added))
	for i, f := range added {
		fields[i] = f.inner()
	}
	return publicError(w.records.WriteRow(rec.inner(), fields...))
}

// Close ends the document, in a format that has an end. It does not close the
// underlying writer.
func (w *Writer) Close() error { return w.records.Close() }
