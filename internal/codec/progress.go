package codec

import (
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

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
	if entries := sudoku.MustGrid(digits); entries.Filled() > 0 {
		rec.Entries = entries
	}
	return nil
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

// Game is a puzzle in progress, as it is read a cell at a time.
type Game struct {
	Givens, State []uint8 // the state has the givens and the entries
	Marks         []board.Digits
}

// NewGame returns an empty game of a size.
func NewGame(size int) *Game {
	return &Game{make([]uint8, size*size), make([]uint8, size*size), make([]board.Digits, size*size)}
}

// Put writes a digit in a cell, or 0 for none.
func (g *Game) Put(cell, digit int, isGiven bool) {
	g.State[cell] = uint8(digit)
	if isGiven {
		g.Givens[cell] = uint8(digit)
	}
}

// Mark adds pencil marks to a cell.
func (g *Game) Mark(cell int, digits ...int) {
	for _, digit := range digits {
		g.Marks[cell] |= board.Only(digit)
	}
}

// Fill gives a record the game's givens, entries and marks.
func (g *Game) Fill(rec *Record) {
	rec.Puzzle.Givens = sudoku.MustGrid(g.Givens)
	_ = rec.SetState(sudoku.MustGrid(g.State)) // Put has kept the two alike
	rec.SetMarks(g.Marks)
}
