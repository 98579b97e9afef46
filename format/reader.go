package format

import (
	"io"
	"slices"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/detect"
	"github.com/sudoku/sudoku/internal/codec/files"
)

// ErrEmpty is the error of a stream with no puzzle in it, good or bad.
var ErrEmpty = detect.ErrEmpty

// Reader reads the records of a stream. It holds one record at a time, of at most
// 1 MiB, and returns it as soon as it has arrived. Its fields may be set before
// the first Read.
type Reader struct {
	// Format, if set, is the only kind of format that is looked for.
	Format Format

	// Column, if set, is the column or JSON key that holds the puzzles: a name, or
	// for a column also a number from 1.
	Column string

	// Ignore names the columns or JSON keys that say nothing about the puzzle,
	// though their names suggest it, such as "rules" over prose.
	Ignore []string

	// Alphabet, if set, is that of every puzzle.
	Alphabet Alphabet

	// Warn, if set, is told of the first few things that are passed over though they
	// may matter, such as a second puzzle on a line.
	Warn func(line int, text string)

	stream  io.Reader
	records *detect.Reader // from the first Read on
	table   *Table         // of the last record that had one
}

// NewReader returns a Reader that reads r.
func NewReader(r io.Reader) *Reader { return &Reader{stream: r} }

// Read returns the next record, a *RecordError for one that is bad, or io.EOF.
// Any other error ends the stream. A bad record has its Line, Text and Table.
func (r *Reader) Read() (_ Record, err error) {
	if r.records == nil {
		r.records, err = files.NewReader(r.stream, codec.Options{
			Format: string(r.Format), Column: r.Column, Ignore: r.Ignore, Alphabet: r.Alphabet.symbols, Warn: r.Warn,
		})
		if err != nil {
			return Record{}, err
		}
	}
	rec, err := r.records.Read()
	return Record{
		Puzzle: rec.Puzzle, Entries: rec.Entries, Marks: rec.Marks, Solution: rec.Solution, Title: rec.Title,
		Alphabet: Alphabet{rec.Alphabet}, SolutionErr: rec.SolutionErr,
		Author: rec.Author, WrittenRules: rec.WrittenRules, drawings: rec.Drawings,
		Line: rec.Line, Text: rec.Text, Table: r.publicTable(rec.Table), origin: rec.Origin,
	}, publicError(err)
}

// publicTable returns the same Table for all the rows of one.
func (r *Reader) publicTable(t *codec.Table) *Table {
	if t == nil {
		return nil
	}
	if r.table == nil || r.table.read != t {
		column := t.Columns[codec.Puzzle]
		r.table = &Table{Header: t.Header, Names: t.Names, Column: column, Delimiter: t.Delimiter, read: t}
	}
	return r.table
}

// Unchecked names the columns or JSON keys so far that hold full grids, and are
// not taken for a record's Solution, such as a model's predictions.
func (r *Reader) Unchecked() []string {
	if r.records == nil {
		return nil
	}
	return slices.Clone(r.records.Unchecked)
}
