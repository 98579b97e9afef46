package format

import (
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/files"
)

// Format is a way to write puzzles down. For a [Reader], the zero Format means
// that it is to be detected.
type Format string

// The formats.
const (
	Line       Format = "line"       // a puzzle a line, with any fields around it
	Grid       Format = "grid"       // a row a line, with borders
	Rows       Format = "rows"       // a row a line, bare
	CSV        Format = "csv"        // a data set, a puzzle a row
	TSV        Format = "tsv"        // the same with tabs
	XLSX       Format = "xlsx"       // the same in an Excel workbook
	Sheet      Format = "sheet"      // CSV with a field for each cell
	JSON       Format = "json"       // an object a line; any JSON is read
	Array      Format = "array"      // nested arrays, as in JSON and most languages
	Marks      Format = "marks"      // a pencil-mark grid
	Sukaku     Format = "sukaku"     // a slot for each candidate of each cell
	Jigsaw     Format = "jigsaw"     // the cells and then the regions, on one line
	SDK        Format = "sdk"        // SadMan Sudoku and SudoCue
	SDM        Format = "sdm"        // bare lines with 0 for a blank
	SDX        Format = "sdx"        // SudoCue's saved games
	SS         Format = "ss"         // Simple Sudoku
	OpenSudoku Format = "opensudoku" // OpenSudoku's XML
	HoDoKu     Format = "hodoku"     // HoDoKu's library lines
	Solo       Format = "solo"       // game IDs of Simon Tatham's Solo
	DIMACS     Format = "dimacs"     // a formula for a SAT solver, for one puzzle

	// These can only be read, and only on request.
	Pairs Format = "pairs" // each puzzle is followed by its solution or its regions
	Loose Format = "loose" // every 81 of the characters 0-9 . _ make a puzzle
)

// Formats returns every format that can be read.
func Formats() (formats []Format) {
	for _, name := range files.Formats() {
		formats = append(formats, Format(name))
	}
	return formats
}

// CanWrite reports whether a [Writer] takes the format.
func (f Format) CanWrite() bool { return files.CanWrite(string(f)) }

// HoldsRows reports whether [Writer.WriteRow] takes the format.
func (f Format) HoldsRows() bool {
	found := codec.Named(string(f))
	return f == JSON || found != nil && found.NewRowWriter != nil
}
