package sudoku

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/board"
)

// Grid is a square of digits and blanks. Grids can be compared with == and used
// as map keys. The zero Grid has no cells.
type Grid struct {
	// The cells are kept as the text that String returns, which is also what the
	// 9×9 engine reads and writes. Up to 9×9 they are inline, to save allocating.
	small [81]byte
	size  uint8
	large string
}

// NewGrid returns the grid with these digits in reading order, 0 for a blank.
// Its size comes from their number.
func NewGrid(digits []uint8) (Grid, error) {
	size, ok := board.SizeOf(len(digits))
	if !ok {
		return Grid{}, cellCountError(len(digits))
	}
	var buffer [board.MaxSize * board.MaxSize]byte
	for cell, digit := range digits {
		if int(digit) > size {
			return Grid{}, digitError(cell, int(digit), size)
		}
		buffer[cell] = board.Symbol(int(digit))
	}
	return gridOf(size, buffer[:len(digits)]), nil
}

// MustGrid is [NewGrid] for digits that are known to fit a size. It panics on others.
func MustGrid(digits []uint8) Grid {
	g, err := NewGrid(digits)
	if err != nil {
		panic("sudoku: " + err.Error())
	}
	return g
}

// ParseGrid reads the cells of a grid in reading order. Digits are 1-9 and then
// A-P in either case; a blank is '.', '0' or '_'. White space is skipped, and
// the size comes from the number of cells. Package format reads other layouts.
func ParseGrid(s string) (Grid, error) {
	if g, ok := parseLine9(s); ok {
		return g, nil
	}
	symbols := strings.Join(strings.Fields(s), "")
	cells := utf8.RuneCountInString(symbols)
	size, ok := board.SizeOf(cells)
	if !ok {
		return Grid{}, cellCountError(cells)
	}
	var buffer [board.MaxSize * board.MaxSize]byte
	for cell, symbol := range symbols { // every symbol before a bad one is one byte
		digit, ok := board.DigitOf(symbol)
		if !ok || digit > size {
			return Grid{}, fmt.Errorf("%v: %+q is not a blank or a digit of a %d×%[3]d grid",
				cellAt(cell, size), symbol, size)
		}
		buffer[cell] = board.Symbol(digit)
	}
	return gridOf(size, buffer[:cells]), nil
}

// symbols9 maps each byte that a 9×9 grid may hold to its usual form, and the
// rest to 0.
var symbols9 = func() (table [256]byte) {
	for b := range table {
		if digit, ok := board.DigitOf(rune(b)); ok && digit <= 9 {
			table[b] = board.Symbol(digit)
		}
	}
	return table
}()

// parseLine9 is the quick way through ParseGrid for the commonest input.
func parseLine9[Text string | []byte](s Text) (g Grid, ok bool) {
	if len(s) != len(g.small) {
		return g, false
	}
	for cell := range g.small {
		g.small[cell] = symbols9[s[cell]]
	}
	g.size = 9
	return g, bytes.IndexByte(g.small[:], 0) < 0
}

func cellCountError(cells int) error {
	return fmt.Errorf("found %d cells: a 9×9 grid has 81, and sizes run from %d×%[2]d to %d×%[3]d",
		cells, board.MinSize, board.MaxSize)
}

func digitError(cell, digit, size int) error {
	return fmt.Errorf("%v: %d is not a digit of a %d×%[3]d grid", cellAt(cell, size), digit, size)
}

func gridOf(size int, symbols []byte) Grid {
	g := Grid{size: uint8(size)}
	if len(symbols) > len(g.small) {
		g.large = string(symbols)
	} else {
		copy(g.small[:], symbols)
	}
	return g
}

// Size returns the number of rows, which is also that of columns and of digits.
func (g Grid) Size() int { return int(g.size) }

// IsZero reports whether g is the zero Grid, which has no cells.
func (g Grid) IsZero() bool { return g.size == 0 }

// At returns the digit in a cell, or 0 for a blank. Like indexing a slice, it
// panics if the cell is outside the grid.
func (g Grid) At(row, col int) int { return g.digit(indexOf(row, col, g.Size())) }

// With returns a copy of g that has digit in a cell; 0 blanks it. It panics if
// the cell or the digit is outside the grid.
func (g Grid) With(row, col, digit int) Grid {
	cell := indexOf(row, col, g.Size())
	if digit < 0 || digit > g.Size() {
		panic(fmt.Sprintf("sudoku: %d is not a digit of a %d×%[2]d grid", digit, g.size))
	}
	if g.large != "" {
		g.large = g.large[:cell] + string(board.Symbol(digit)) + g.large[cell+1:]
	} else {
		g.small[cell] = board.Symbol(digit)
	}
	return g
}

func indexOf(row, col, size int) int {
	if row < 0 || row >= size || col < 0 || col >= size {
		panic(fmt.Sprintf("sudoku: row %d, column %d is outside a %d×%[3]d grid", row, col, size))
	}
	return row*size + col
}

func (g *Grid) cells() int { return int(g.size) * int(g.size) }

func (g *Grid) digit(cell int) int {
	if g.large != "" {
		return int(digitOfSymbol[g.large[cell]])
	}
	return int(digitOfSymbol[g.small[cell]])
}

// digitOfSymbol spares a branch on each cell, which blanks would make hard to predict.
var digitOfSymbol = func() (table [256]uint8) {
	for digit := range board.MaxSize + 1 {
		table[board.Symbol(digit)] = uint8(digit)
	}
	return table
}()

// Filled returns the number of cells that hold a digit.
func (g Grid) Filled() int {
	if g.large != "" {
		return g.cells() - strings.Count(g.large, string(board.Blank))
	}
	return g.cells() - bytes.Count(g.small[:], []byte{board.Blank})
}

// Digits returns the digits in reading order, as [NewGrid] takes them.
func (g Grid) Digits() []uint8 { return g.AppendDigits(nil) }

// AppendDigits appends what Digits returns.
func (g Grid) AppendDigits(dst []uint8) []uint8 {
	start := len(dst)
	dst, _ = g.AppendText(dst)
	for i, symbol := range dst[start:] {
		dst[start+i] = digitOfSymbol[symbol]
	}
	return dst
}

// String returns the grid on one line, with '.' for a blank.
func (g Grid) String() string {
	if g.large != "" {
		return g.large
	}
	return string(g.small[:g.cells()])
}

// AppendText appends what String returns. The error is always nil.
func (g Grid) AppendText(dst []byte) ([]byte, error) {
	if g.large != "" {
		return append(dst, g.large...), nil
	}
	return append(dst, g.small[:g.cells()]...), nil
}

// MarshalText returns what String returns. The error is always nil.
func (g Grid) MarshalText() ([]byte, error) { return g.AppendText(nil) }

// UnmarshalText reads what [ParseGrid] reads. Empty text is the zero Grid.
func (g *Grid) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*g = Grid{}
		return nil
	}
	if parsed, ok := parseLine9(text); ok { // which spares a copy on the heap
		*g = parsed
		return nil
	}
	parsed, err := ParseGrid(string(text))
	if err == nil {
		*g = parsed
	}
	return err
}
