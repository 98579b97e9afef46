package format

import (
	"fmt"
	"iter"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/codec"
)

// Record is one puzzle of a file, with whatever the file says about it.
type Record struct {
	_ struct{}

	Puzzle   sudoku.Puzzle
	Entries  sudoku.Grid       // digits that a player has added to the givens
	Marks    sudoku.Candidates // a player's pencil marks, which may be wrong
	Solution sudoku.Grid       // what the file claims to be the solution
	Title    string
	Alphabet Alphabet // how the file writes digits

	Author       string
	WrittenRules string // the rules in prose, which no program reads

	// SolutionErr is set if the file has a solution that cannot be read. The
	// puzzle is none the worse for that.
	SolutionErr error

	Line  int    // where the record starts, from 1
	Text  string // the record as it was written, or "" in JSON and XML documents
	Table *Table // set if Text is a row of a table

	origin   codec.Origin
	drawings string
}

// RecordError describes a record that could not be read. Reading can go on.
type RecordError struct {
	Line int
	Err  error
}

func (e *RecordError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *RecordError) Unwrap() error { return e.Err }

func publicError(err error) error {
	if bad, isBad := err.(*codec.Error); isBad {
		return &RecordError{Line: bad.Line, Err: bad.Err}
	}
	return err
}

// String returns the puzzle on one line that reads back as the same puzzle: the
// givens, with '.' for a blank, and then a tag such as rules=diagonal for all
// that is not ordinary about it.
func (rec Record) String() string { return rec.inner().String() }

// Parts yields what String is made of, by name: "puzzle", and then those of "box",
// "regions", "rules", "alphabet", "candidates" and "constraints" that are needed.
// The last has a tag for each clue, such as cage=12:r1c1,r1c2.
func (rec Record) Parts() iter.Seq2[string, string] { return rec.inner().Parts }

// Unread names what the record has that no program reads, and that may hold a rule:
// "written rules", "drawings", "written rules and drawings", or "" if it has neither.
// That may be why its puzzle has several solutions.
func (rec Record) Unread() string { return rec.inner().Unread() }

// inner returns the record as the codecs take it.
func (rec *Record) inner() *codec.Record {
	return &codec.Record{
		Puzzle: rec.Puzzle, Entries: rec.Entries, Marks: rec.Marks, Solution: rec.Solution, Title: rec.Title,
		Alphabet: rec.Alphabet.symbols, Author: rec.Author, WrittenRules: rec.WrittenRules, Drawings: rec.drawings,
		Line: rec.Line, Text: rec.Text, Table: rec.Table.inner(), Origin: rec.origin,
	}
}
