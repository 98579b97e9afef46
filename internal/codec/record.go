package codec

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

// Record is format.Record, which describes its fields.
type Record struct {
	Puzzle      sudoku.Puzzle
	Entries     sudoku.Grid
	Marks       sudoku.Candidates
	Solution    sudoku.Grid
	Title       string
	Alphabet    notation.Alphabet
	SolutionErr error

	Author, WrittenRules string
	Drawings             string // another program's decoration, as JSON

	Line  int
	Text  string
	Table *Table

	// Origin is the row of a container, or the value in a document, that it came from.
	Origin Origin
}

// Origin is what a record came with, where its Text does not say.
type Origin interface{ Fields() []Field }

// Table is format.Table, with where each part is.
type Table struct {
	Header    string
	Names     []string
	Delimiter byte
	Columns   [PartCount]int // from 1, or 0
	IsStrict  bool           // every line under the header is a row, as in Parquet
	Native    any            // that of its header, in a container
}

// String returns the puzzle and its tags on one line.
func (rec *Record) String() (line string) {
	for name, text := range rec.Parts {
		if line == "" {
			line = text
		} else {
			line += " " + Tag(name, text)
		}
	}
	return line
}

// Unread names what the record has that no program reads, and that may hold a rule.
func (rec *Record) Unread() string {
	switch {
	case rec.WrittenRules != "" && rec.Drawings != "":
		return "written rules and drawings"
	case rec.WrittenRules != "":
		return "written rules"
	case rec.Drawings != "":
		return "drawings"
	}
	return ""
}

// CluesName is the name of the part that has the clues' tags.
const CluesName = "constraints"

// Tag returns one of a record's Parts as a line has it.
func Tag(name, text string) string {
	if name == CluesName {
		return text
	}
	return name + "=" + text
}

// Parts yields what String is made of, by name.
func (rec *Record) Parts(yield func(name, text string) bool) {
	p := &rec.Puzzle
	if p.Size() == 0 {
		return
	}
	grid, allowed := rec.Alphabet.Text(rec.Givens()), p.Candidates.String()
	if p.Givens.IsZero() && p.Candidates.Size() == 9 {
		grid, allowed = allowed, ""
	}
	rules := rec.RuleText()
	for _, part := range [...][2]string{
		{"puzzle", grid}, {"box", rules.Box}, {"regions", rules.Regions}, {"rules", rules.Extras},
		{"alphabet", rec.alphabetTag()}, {"candidates", allowed}, {CluesName, rules.Clues},
	} {
		if part[1] != "" && !yield(part[0], part[1]) {
			return
		}
	}
}

// ColumnNames are the columns of a table that we write, and the keys of an object.
var ColumnNames = [...]string{"puzzle", "solution", "title", "entries", "marks"}

// Columns returns the text for each of ColumnNames.
func (rec *Record) Columns() [len(ColumnNames)]string {
	a := rec.Alphabet
	return [...]string{rec.String(), a.Text(rec.Solution), rec.Title, a.Text(rec.Entries), rec.Marks.String()}
}

// RuleText returns a record's rules as they are written.
func (rec *Record) RuleText() rule.Text { return rule.TextOf(board.Of(rec.Puzzle.Rules)) }

// Clues returns the constraints that have cells.
func (rec *Record) Clues() []rule.Spec { return rule.CluesOf(board.Of(rec.Puzzle.Rules)) }

// Board returns the board of a record that has passed [Format.Check].
func (rec *Record) Board() *board.Board {
	rules, _ := rec.Puzzle.ResolveRules()
	return board.Of(rules)
}

// Givens returns the givens, or an empty grid of the right size.
func (rec *Record) Givens() sudoku.Grid {
	if size := rec.Puzzle.Size(); rec.Puzzle.Givens.IsZero() {
		return sudoku.MustGrid(make([]uint8, size*size))
	}
	return rec.Puzzle.Givens
}

// Extends reports whether g has every digit of part.
func Extends(g, part sudoku.Grid) bool {
	if g.Size() != part.Size() {
		return false
	}
	digits := g.Digits()
	for cell, digit := range part.Digits() {
		if digit != 0 && digits[cell] != digit {
			return false
		}
	}
	return true
}

// IsFull reports whether a grid has no blank.
func IsFull(g sudoku.Grid) bool { return !g.IsZero() && g.Filled() == g.Size()*g.Size() }

// alphabetTag names the alphabet if a reader would not infer it.
func (rec *Record) alphabetTag() string {
	a := rec.Alphabet
	if a.IsUsual() {
		return ""
	}
	if rec.Puzzle.Size() > 9 && notation.AlphabetOf(a.Text(rec.Puzzle.Givens), "", notation.Alphabet{}).StartsWith(a) {
		return ""
	}
	return a.String()
}

// Allowed returns the candidates of a puzzle: its own, or those that its givens leave.
func (rec *Record) Allowed() []board.Digits {
	problem, _ := board.ProblemOf(rec.Puzzle)
	if rec.Puzzle.Candidates.IsZero() {
		return OpenDigits(problem.Board, rec.Givens().Digits())
	}
	return problem.Candidates
}

// Numbers returns the givens in decimal, with a text for blanks.
func (rec *Record) Numbers(blank string) []string {
	cells := notation.Decimal.Cells(rec.Givens())
	for i, cell := range cells {
		if cell == "." {
			cells[i] = blank
		}
	}
	return cells
}

// NestedList returns the givens as a JSON list of rows.
func (rec *Record) NestedList() string {
	var rows []string
	for row := range slices.Chunk(rec.Numbers("0"), rec.Puzzle.Size()) {
		rows = append(rows, strings.Join(row, ","))
	}
	return "[[" + strings.Join(rows, "],[") + "]]"
}
