package ops

import (
	"cmp"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// Record is a puzzle and where it came from.
type Record struct {
	codec.Record
	File    string
	Ordinal int64 // from 0, over all inputs
	Copy    int   // from 0, for a command that answers a record several times
	Err     error // why it could not be read, if it could not; Line is still set

	// Warning is what the reader passed over, where there is no console to tell.
	Warning string
}

// IsBare reports whether the record's line is just its givens, which is quick to write.
func (rec *Record) IsBare() bool {
	return rec.Puzzle == sudoku.Puzzle{Givens: rec.Puzzle.Givens} && rec.Alphabet == notation.Alphabet{}
}

// AppendGrid appends a grid in the record's alphabet.
func (rec *Record) AppendGrid(dst []byte, g sudoku.Grid) []byte {
	if rec.Alphabet != (notation.Alphabet{}) {
		return append(dst, rec.Alphabet.Text(g)...)
	}
	dst, _ = g.AppendText(dst) // it never fails
	return dst
}

// Symbols returns how the record writes each digit, or nil for the usual way.
func (rec *Record) Symbols() []string { return rec.Alphabet.Symbols(rec.Puzzle.Size()) }

// GivensWith returns the puzzle's grid, even that of a sukaku, with some entries written in.
func (rec *Record) GivensWith(entries sudoku.Grid) sudoku.Grid {
	size := rec.Puzzle.Size()
	digits := make([]uint8, size*size)
	copy(digits, rec.Puzzle.Givens.Digits())
	for cell, entry := range entries.Digits() {
		digits[cell] = cmp.Or(entry, digits[cell])
	}
	return sudoku.MustGrid(digits)
}

// Place says where a record is: "FILE:LINE", or "line LINE" if it has no file.
func (rec *Record) Place() string {
	if rec.File == "" {
		return fmt.Sprint("line ", rec.Line)
	}
	return fmt.Sprintf("%s:%d", rec.File, rec.Line)
}
