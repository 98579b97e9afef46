package grid

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// The grids that hold more than digits, by the names of their formats.
const sdxKind, marksKind = "sdx", "marks"

// kindOf tells a grid of digits from one of candidates, and a saved game from both.
func (r Decoder) kindOf(cells []string, b *block) string {
	var groups, blanks, entries int
	hasLetters := slices.ContainsFunc(cells, func(cell string) bool { return !notation.CellChars.Spans(cell) })
	isNumberedDigit := func(cell string) bool {
		return b.size > 9 && !hasLetters && notation.Decimal.DigitOfCell(cell, b.size) != 0
	}
	for _, cell := range cells {
		switch {
		case len(cell) == 2 && cell[0] == 'u':
			entries++
		case len(cell) > 1 && cell != "-1" && !isNumberedDigit(cell):
			groups++
		case cell == "" || notation.BlankChars.Spans(cell):
			blanks++
		}
	}
	first := strings.TrimSpace(b.rows[0].Text)
	hasBars := slices.ContainsFunc(b.rows, func(w *Row) bool { return strings.Contains(w.Text, "|") })
	isBare := b.size == 9 && !hasBars && !strings.Contains(first, "  ")
	switch {
	case r.Format == sdxKind || r.Format == marksKind:
		return r.Format
	case b.style != spaced && b.style != framed:
	case b.size == 9 && entries > 0, isBare && groups >= 3:
		return sdxKind
	case groups > blanks && (b.size <= 9 || hasLetters || groups >= 3):
		return marksKind
	}
	return ""
}

// setProgress reads the cells of an .sdx file: a given, u and a player's digit, or
// pencil marks.
func setProgress(f *codec.Texts, cells []string, size int) error {
	game := codec.NewGame(size)
	for cell, word := range cells {
		digits, isEntry := strings.CutPrefix(word, "u")
		set, ok := notation.ParseMarks(digits, size)
		switch {
		case !ok || len(digits) > 1 && (isEntry || !notation.IsNumber(digits)):
			return notation.BadCell(cell, size, word, "a given, a player's digit or a list of candidates")
		case len(digits) > 1 || set == 0:
			game.Marks[cell] = set
		default:
			game.Put(cell, set.Lowest(), !isEntry)
		}
	}
	grid, err := sudoku.NewGrid(game.Givens)
	if err != nil {
		return err
	}
	f[codec.Puzzle], f[codec.Entries] = grid.String(), sudoku.MustGrid(game.State).String()
	f[codec.Marks] = sudoku.Candidates(board.Pack(game.Marks)).String()
	return nil
}

// setCandidates reads the cells of a pencil-mark grid, into the usual symbols.
func (r Decoder) setCandidates(f *codec.Texts, cells []string, size int) error {
	a, all := r.Alphabet, strings.Join(cells, "")
	switch {
	case a != notation.Alphabet{}, size <= 9:
	case strings.Contains(all, notation.ListMark):
		a = notation.Decimal
	case notation.DigitChars.Count(all) == 0:
		a = notation.Letters
	case strings.Contains(all, "0"):
		a = notation.FromZero
	}
	for i, cell := range cells {
		if a.IsUsual() {
			break
		}
		var set board.Digits
		for symbol := range strings.SplitSeq(cell, strings.Repeat(notation.ListMark, notation.OneIf(a.Numbers))) {
			digit := a.DigitOfCell(symbol, size)
			if digit == 0 {
				return notation.BadCell(i, size, cell, "a list of candidates")
			}
			set |= board.Only(digit)
		}
		cells[i], f[codec.Alphabet] = set.String(), a.String()
	}
	f[codec.Candidates] = notation.JoinWords(cells)
	return nil
}
