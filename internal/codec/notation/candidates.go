package notation

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
)

// ListMark stands for the commas in a drawn grid, which part the candidates of a
// cell that are numbers.
const ListMark = "&"

// SymbolsOf returns the word for some candidates that are given as numbers.
func SymbolsOf(numbers []string) (word string) {
	for _, number := range numbers {
		if digit := Decimal.DigitOfCell(number, board.MaxSize); digit != 0 {
			number = string(board.Symbol(digit))
		}
		word += number
	}
	return word
}

// JoinWords returns the text of a grid of candidates.
func JoinWords(cells []string) string {
	var text strings.Builder
	for _, cell := range cells {
		text.WriteString(cmp.Or(strings.ReplaceAll(cell, " ", ""), ".") + " ")
	}
	return text.String()
}

// ParseCandidates reads a sukaku line, or a word of candidates for each cell.
func ParseCandidates(text string) ([]board.Digits, error) {
	if lists := [][]int(nil); json.Unmarshal([]byte(text), &lists) == nil { // JSON in a field of CSV
		c, err := sudoku.NewCandidates(lists)
		return board.SetsOf(c), err
	}
	words := strings.Fields(text)
	size, ok := board.SizeOf(len(words))
	if !ok {
		c, err := sudoku.ParseCandidates(strings.ReplaceAll(text, "-", "."))
		return board.SetsOf(c), err
	}
	sets := make([]board.Digits, len(words))
	for cell, word := range words {
		sets[cell], ok = ParseMarks(word, size)
		if !ok {
			return nil, BadCell(cell, size, word, "a list of candidates")
		}
	}
	return sets, nil
}

// noteChars are what forums stick to a group of candidates to point at it.
var noteChars = SetOf("*#-+^@%&$~?!'\"()[]<>=:abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")

// ParseMarks reads the candidates of one cell, of which a blank has none.
func ParseMarks(word string, size int) (set board.Digits, ok bool) {
	if word == "" || len(word) == 1 && BlankChars.Spans(word) {
		return 0, true
	}
	notes := 0
	for _, symbol := range word {
		if digit := (Alphabet{}).DigitOf(symbol, size); digit != 0 {
			set |= board.Only(digit)
		} else if noteChars.Has(symbol) {
			notes++
		} else {
			return 0, false
		}
	}
	return set, set != 0 && notes <= 3
}

// IsSukaku reports whether a length is that of a line of candidates and of no grid.
func IsSukaku(length int) bool {
	return slices.Contains([]int{6 * 6 * 6, 8 * 8 * 8, 9 * 9 * 9, 12 * 12 * 12, 16 * 16 * 16, 25 * 25 * 25}, length)
}
