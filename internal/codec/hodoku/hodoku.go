// Package hodoku reads and writes the lines of HoDoKu's library.
package hodoku

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

func init() {
	codec.Register(codec.Format{
		Name: "hodoku", Family: codec.Lines, Claims: isHoDoKu, ReadText: readHoDoKu, Append: appendHoDoKu,
	})
}

// A line of HoDoKu's library is
//
//	:technique:digits:grid:deleted candidates:eliminations:placements:extra
//
// In the grid, + marks the next digit as placed and not given. A candidate is a
// digit, a row and a column. Forums post only the grid and its deleted candidates.

func isHoDoKu(text string) bool { return isLibraryLine(text) || isShortLine(text) }

func isShortLine(text string) bool {
	if len(text) <= 81 || !strings.Contains(text, "+") && text[81] != ':' {
		return false
	}
	cells, deleted, _ := strings.Cut(text, ":")
	pluses := strings.Count(cells, "+")
	if len(cells)-pluses != 81 || notation.CellChars.Count(cells) != 81 || strings.Trim(deleted, "123456789 :") != "" {
		return false
	}
	if pluses == 0 { // other programs put a number after a colon too
		words := strings.Fields(deleted)
		return len(words) > 1 && !slices.ContainsFunc(words, func(word string) bool { return len(word) != 3 })
	}
	groups := strings.Split(cells, "+")
	joinsRows := !slices.ContainsFunc(groups, func(group string) bool { return len(group) != len(groups[0]) })
	lacksDigit := func(group string) bool { return group == "" || group[0] < '1' }
	return !joinsRows && !slices.ContainsFunc(groups[1:], lacksDigit)
}

func isLibraryLine(text string) bool {
	return strings.HasPrefix(text, ":") && strings.Count(text, ":") >= 5 && !notation.IsBorder(text)
}

func readHoDoKu(_ *codec.Input, text string) (rec codec.Record, err error) {
	if !isLibraryLine(text) {
		text = ":::" + text + ":"
	}
	parts := strings.Split(text, ":")
	state, err := notation.ParseGrid(strings.ReplaceAll(parts[3], "+", ""), notation.Alphabet{})
	if err != nil {
		return codec.Record{}, err
	}
	if state.Size() != 9 || notation.GapChars.Count(parts[3]) != strings.Count(parts[3], "+") {
		return codec.Record{}, fmt.Errorf("HoDoKu's grid has 81 cells, and this is %s", notation.Excerpt(parts[3]))
	}
	game, cells := codec.NewGame(9), parts[3]
	for cell, digit := range state.Digits() {
		game.Put(cell, int(digit), cells[0] != '+')
		cells = strings.TrimLeft(cells, "+")[1:]
	}
	game.Fill(&rec)
	if notation.IsBlank(parts[4]) {
		return rec, nil
	}
	marks := codec.OpenDigits(board.Classic9(), rec.State())
	for _, word := range strings.Fields(parts[4]) {
		if len(word) != 3 || strings.Trim(word, "123456789") != "" {
			return codec.Record{}, fmt.Errorf("the deleted candidate %s is not a digit, a row and a column",
				notation.Excerpt(word))
		}
		cell, digit := int(word[1]-'1')*9+int(word[2]-'1'), board.Only(int(word[0]-'0'))
		if marks[cell] == digit && state.Digits()[cell] == 0 {
			return codec.Record{}, fmt.Errorf("%s deletes the last candidate of %s", word, notation.CellName(cell, 9))
		}
		marks[cell] &^= digit
	}
	rec.SetMarks(marks)
	return rec, nil
}

func appendHoDoKu(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	dst = append(dst, ":0000:x:"...)
	givens, state := rec.Givens().Digits(), rec.State()
	for cell, digit := range state {
		if digit != givens[cell] {
			dst = append(dst, '+')
		}
		dst = append(dst, board.Symbol(int(digit)))
	}
	var deleted []string
	allowed := codec.OpenDigits(board.Classic9(), state)
	for cell, marks := range board.SetsOf(rec.Marks) {
		for digit := range (allowed[cell] &^ marks).All() {
			if state[cell] == 0 && marks != 0 { // a cell without marks has not been looked at
				deleted = append(deleted, fmt.Sprintf("%d%d%d", digit, cell/9+1, cell%9+1))
			}
		}
	}
	return fmt.Appendf(dst, ":%s::\n", strings.Join(deleted, " ")), nil
}
