package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
)

// CellError is a fault in one cell, for the caller to say where that is in the file.
type CellError struct {
	Cell, Size int
	Text, Why  string
}

func (e *CellError) Error() string {
	return fmt.Sprintf("%s is %s, %s", CellName(e.Cell, e.Size), Excerpt(strings.Map(showGap, e.Text)), e.Why)
}

func notADigit(cell, size int, text string) error {
	why := "which is not a digit or a blank"
	if size != 9 {
		why = fmt.Sprintf("which is not a digit of the %d×%[1]d grid that %d cells make", size, size*size)
	}
	return &CellError{cell, size, text, why}
}

func CountError(cells int) error {
	for _, size := range []int{9, 16, 25, 4, 6, 12} {
		if want := size * size; cells > want-size && cells < want+size {
			return fmt.Errorf("found %s, and a %d×%[2]d puzzle has %d", Plural(cells, "cell"), size, want)
		}
	}
	return fmt.Errorf("found %s: a 9×9 puzzle has 81, and sizes run from 4×4 to 25×25", Plural(cells, "cell"))
}

// JoinCells returns the text of a grid, from that of each cell.
func JoinCells(cells []string) string {
	plain := make([]string, len(cells))
	gap := ""
	for i, cell := range cells {
		plain[i] = cell
		switch {
		case cell == "":
			plain[i] = "."
		case utf8.RuneCountInString(cell) > 1:
			plain[i], gap = strings.Map(HideGap, cell), " "
		case GapChars.Has(rune(cell[0])):
			plain[i] = strings.Map(HideGap, cell)
		}
	}
	return strings.Join(plain, gap)
}

// hiddenGaps is a range of Unicode for private use.
const hiddenGaps = '\uf700'

func showGap(r rune) rune {
	if GapChars.Has(r - hiddenGaps) {
		return r - hiddenGaps
	}
	return r
}

// HideGap keeps a cell whole, so that it is reported as one.
func HideGap(r rune) rune {
	if GapChars.Has(r) {
		return hiddenGaps + r
	}
	return r
}

// SplitCells reads the text of a grid, in which the cells or the rows may be set
// apart. It returns a character for each cell, or else the cells.
func SplitCells(text string) (packed string, cells []string) {
	if GapChars.Count(text) == 0 {
		return text, nil
	}
	text = strings.Trim(text, "[](){}")
	cells = strings.Split(text, ",")
	if _, ok := board.SizeOf(len(cells)); !ok || strings.ContainsAny(text, "[({") {
		cells = strings.FieldsFunc(text, GapChars.Has)
	}
	joined := strings.Join(strings.FieldsFunc(text, GapChars.Has), "")
	for i, cell := range cells {
		cells[i] = PlainCell(cell)
	}
	_, isSquare := board.SizeOf(len(cells))
	switch {
	case !isSquare && slices.ContainsFunc(cells, func(c string) bool { return len(c) > 2 }):
		return joined, nil
	case isSquare && !slices.ContainsFunc(cells, func(c string) bool { return len(c) <= 2 }):
		return joined, nil
	}
	packed = JoinCells(cells)
	if !strings.Contains(packed, " ") {
		return packed, nil
	}
	return "", cells
}

// ParseGrid reads the text of a grid in an alphabet.
func ParseGrid(text string, a Alphabet) (sudoku.Grid, error) {
	text = PackList(text)
	if len(text) <= 81 && a.IsUsual() {
		if g, err := sudoku.ParseGrid(text); err == nil && g.Size()*g.Size() == len(text) {
			return g, nil
		}
	}
	packed, cells := SplitCells(text)
	if cells == nil {
		cells = strings.Split(packed, "")
	}
	size, ok := board.SizeOf(len(cells))
	if !ok {
		return sudoku.Grid{}, CountError(len(cells))
	}
	digits := make([]uint8, len(cells))
	blanks := map[string]int{}
	for i, cell := range cells {
		digit := a.DigitOfCell(cell, size)
		digits[i] = uint8(digit)
		if digit != 0 {
			continue
		}
		if cell != "" && cell != "-1" && (len(cell) > 1 || !BlankChars.Spans(cell)) {
			return sudoku.Grid{}, notADigit(i, size, cell)
		}
		blanks[strings.ToLower(cell)]++
	}
	return sudoku.MustGrid(digits), checkBlanks(cells, blanks, digits, size)
}

// checkBlanks holds a grid to one way of writing a blank, so that a slip is not
// taken for one. Only '.', '0' and '_' may be mixed.
func checkBlanks(cells []string, blanks map[string]int, digits []uint8, size int) error {
	if len(blanks) < 2 {
		return nil
	}
	zeroMayBeDigit := blanks["0"] > 0 && blanks["0"] <= size && !slices.Contains(digits, uint8(size))
	if zeroMayBeDigit && (size > 9 || blanks["-1"] > 0) {
		return fmt.Errorf("0 is used beside another blank, and %d is not: "+
			"if digits count from 0, give the alphabet 0-%d", size, size-1)
	}
	if slices.Max(digits) == 0 && min(blanks["*"]+blanks["x"], blanks["."]+blanks["0"]) > size/2 {
		return errors.New("this is a pattern of clues, with no digits: " +
			"'sudoku generate --pattern' makes a puzzle to one")
	}
	usual := ""
	for _, blank := range []string{"", "-1", "?", "x", "*", "-", "_", "0", "."} {
		if blanks[blank] >= blanks[usual] {
			usual = blank
		}
	}
	mixes := func(blank string) bool { return strings.Contains(".0_", blank) }
	for i, cell := range cells {
		if digits[i] == 0 && !strings.EqualFold(cell, usual) && !(mixes(cell) && mixes(usual)) {
			return &CellError{i, size, cell, fmt.Sprintf("while blanks are %q", usual)}
		}
	}
	return nil
}

// BadCell returns the error for a cell whose text is not what is wanted.
func BadCell(cell, size int, text, wanted string) error {
	return &CellError{cell, size, text, "which is not " + wanted}
}
