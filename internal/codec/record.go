package codec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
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

// Givens returns the givens, or an empty grid of the right size.
func (rec *Record) Givens() sudoku.Grid {
	if size := rec.Puzzle.Size(); rec.Puzzle.Givens.IsZero() {
		return sudoku.MustGrid(make([]uint8, size*size))
	}
	return rec.Puzzle.Givens
}

// State returns the digits of the givens and the entries together.
func (rec *Record) State() []uint8 {
	digits := rec.Givens().Digits()
	for cell, digit := range rec.Entries.Digits() {
		if digits[cell] == 0 {
			digits[cell] = digit
		}
	}
	return digits
}

// SetState makes entries of the digits that are not givens.
func (rec *Record) SetState(state sudoku.Grid) error {
	size, digits := rec.Puzzle.Size(), state.Digits()
	if state.Size() != size {
		return fmt.Errorf("the puzzle is %d×%[1]d and the player's entries are %d×%[2]d", size, state.Size())
	}
	for cell, given := range rec.Puzzle.Givens.Digits() {
		if given != 0 && digits[cell] != 0 && digits[cell] != given {
			return fmt.Errorf("%s is given as %s, and the player's entries make it %s",
				notation.CellName(cell, size), rec.Alphabet.Symbol(int(given)), rec.Alphabet.Symbol(int(digits[cell])))
		}
		if given != 0 {
			digits[cell] = 0
		}
	}
	rec.setEntries(digits)
	return nil
}

func (rec *Record) setEntries(digits []uint8) {
	if entries := sudoku.MustGrid(digits); entries.Filled() > 0 {
		rec.Entries = entries
	}
}

// SetMarks keeps pencil marks if there are any. A cell that holds a digit is
// marked with just that digit.
func (rec *Record) SetMarks(sets []board.Digits) {
	hasMarks := false
	for cell, digit := range rec.State() {
		if digit != 0 {
			sets[cell] = board.Only(int(digit))
		} else if sets[cell] != 0 {
			hasMarks = true
		}
	}
	if hasMarks {
		rec.Marks = sudoku.Candidates(board.Pack(sets))
	}
}

// OpenDigits returns the digits that the rules leave for each cell, given some digits.
func OpenDigits(b *board.Board, digits []uint8) []board.Digits {
	sets := b.Problem(digits, nil).Candidates
	for cell, digit := range digits {
		for _, peer := range b.Peers(cell) {
			if digit != 0 && digits[peer] == 0 {
				sets[peer] &^= board.Only(int(digit))
			}
		}
	}
	return sets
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

// InProgress returns the record of a game, from its givens, all its digits and its marks.
func InProgress(givens, state []uint8, marks []board.Digits) (rec Record, err error) {
	rec.Puzzle.Givens = sudoku.MustGrid(givens)
	err = rec.SetState(sudoku.MustGrid(state))
	rec.SetMarks(marks)
	return rec, err
}

// NestedList returns the givens as a JSON list of rows.
func (rec *Record) NestedList() string {
	var rows []string
	for row := range slices.Chunk(rec.Numbers("0"), rec.Puzzle.Size()) {
		rows = append(rows, strings.Join(row, ","))
	}
	return "[[" + strings.Join(rows, "],[") + "]]"
}
