package notation

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
)

// Alphabet is the symbols that stand for digits. The zero Alphabet is the usual
// one, 1-9 and then A-P.
type Alphabet struct {
	symbols string // those of the digits from 1 up
	Numbers bool   // digits are decimal numbers, and symbols is the first of them
}

const (
	usualSymbols  = "123456789ABCDEFGHIJKLMNOP"
	letterSymbols = "ABCDEFGHIJKLMNOPQRSTUVWXY"
)

var (
	Letters  = Alphabet{symbols: letterSymbols}
	FromZero = Alphabet{symbols: "0" + usualSymbols[:board.MaxSize-1]}
	Decimal  = Alphabet{symbols: "1", Numbers: true}
)

// ParseAlphabet is format.ParseAlphabet.
func ParseAlphabet(s string) (Alphabet, error) {
	upper := strings.ToUpper(s)
	first, last, _ := strings.Cut(upper, "-")
	if n, err := strconv.Atoi(last); err == nil && n > 9 && (first == "0" || first == "1") {
		return Alphabet{symbols: first, Numbers: true}, nil
	}
	if upper == "NUMBERS" {
		return Decimal, nil
	}
	const order = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	var symbols string
	for rest := upper; rest != ""; rest = rest[1:] {
		from := strings.IndexByte(order, rest[0])
		to := from
		if len(rest) >= 3 && rest[1] == '-' {
			to, rest = strings.IndexByte(order, rest[2]), rest[2:]
		}
		if from < 0 || to < from || strings.ContainsAny(symbols, order[from:to+1]) {
			symbols = ""
			break
		}
		symbols += order[from : to+1]
	}
	if board.CheckSize(len(symbols)) != nil {
		return Alphabet{}, fmt.Errorf("%q is not an alphabet: give 4 to 25 different letters and digits, "+
			"or a range such as 1-9A-G, 0-F, A-P or 1-16", s)
	}
	return Alphabet{symbols: symbols}, nil
}

// String returns a name that [ParseAlphabet] reads.
func (a Alphabet) String() string {
	switch {
	case a.Numbers:
		return a.symbols + "-" + a.Symbol(board.MaxSize)
	case a.IsUsual():
		return "1-9A-P"
	case Letters.StartsWith(a), FromZero.StartsWith(a):
		return a.Symbol(1) + "-" + a.Symbol(len(a.symbols))
	}
	return a.symbols
}

func (a Alphabet) IsUsual() bool { return !a.Numbers && strings.HasPrefix(usualSymbols, a.symbols) }

func (a Alphabet) StartsWith(part Alphabet) bool {
	return a.Numbers == part.Numbers && strings.HasPrefix(a.symbols, part.symbols)
}

// Check returns an error if there are too few symbols for a size.
func (a Alphabet) Check(size int) error {
	if a.IsUsual() || a.Numbers || len(a.symbols) >= size {
		return nil
	}
	return fmt.Errorf("the alphabet %v has %d symbols, and a %d×%[3]d puzzle needs %[3]d", a, len(a.symbols), size)
}

// Symbol returns the text for a digit, and "." for 0.
func (a Alphabet) Symbol(digit int) string {
	switch {
	case digit == 0:
		return "."
	case a.Numbers:
		return strconv.Itoa(digit - 1 + int(a.symbols[0]-'0'))
	case digit > len(a.symbols):
		return usualSymbols[digit-1 : digit]
	}
	return a.symbols[digit-1 : digit]
}

// Symbols returns the text for each digit of a size, or nil for the zero Alphabet.
func (a Alphabet) Symbols(size int) (symbols []string) {
	for digit := 1; digit <= size && a != (Alphabet{}); digit++ {
		symbols = append(symbols, a.Symbol(digit))
	}
	return symbols
}

// Text returns a grid on one line, with '.' for a blank. Numbers that may
// have two figures have spaces between them.
func (a Alphabet) Text(g sudoku.Grid) string {
	switch {
	case a.IsUsual():
		return g.String()
	case a.Numbers && g.Size() > 9:
		return strings.Join(a.Cells(g), " ")
	}
	return strings.Join(a.Cells(g), "")
}

func (a Alphabet) Cells(g sudoku.Grid) (cells []string) {
	for _, digit := range g.Digits() {
		cells = append(cells, a.Symbol(int(digit)))
	}
	return cells
}

// DigitOf returns the digit that a symbol stands for in a grid of a size, or 0.
func (a Alphabet) DigitOf(symbol rune, size int) int {
	symbols := a.symbols
	if a.IsUsual() {
		symbols = usualSymbols
	}
	if 'a' <= symbol && symbol <= 'z' {
		symbol -= 'a' - 'A'
	}
	return strings.IndexRune(symbols[:min(size, len(symbols))], symbol) + 1
}

// Spells reports whether text is all blanks and symbols of an alphabet that was given.
func (a Alphabet) Spells(text string, size int) bool {
	isStranger := func(r rune) bool { return !BlankChars.Has(r) && a.DigitOf(r, size) == 0 }
	return !a.IsUsual() && !strings.ContainsFunc(text, isStranger)
}

// inferAlphabet returns the alphabet of some cells, a character each. Where they
// fit more than one, it prefers that of the previous puzzle.
func inferAlphabet(cells string, size int, previous Alphabet) Alphabet {
	var digits, zeros, blanks int
	var seen board.Digits // letters, with A as 1
	for _, c := range []byte(cells) {
		switch letter := c &^ 0x20; {
		case c == '0':
			zeros++
		case '1' <= c && c <= '9':
			digits++
		case 'A' <= letter && letter <= 'Y' && (letter != 'X' || size >= 24):
			seen |= board.Only(int(letter-'A') + 1)
		default:
			blanks++
		}
	}
	usualLetters := max(size-9, 0)
	switch {
	case digits == 0 && size <= 9 && seen.Len() >= board.MinSize-1,
		digits == 0 && size > 9 && seen != 0 && (seen&^board.UpTo(usualLetters) != 0 || previous == Letters):
		return Letters
	case size <= 9, seen.Has(usualLetters):
		return Alphabet{}
	case zeros > 0 && (blanks > 0 || zeros <= size), zeros == 0 && previous == FromZero:
		return FromZero
	}
	return Alphabet{}
}

func (a Alphabet) DigitOfCell(cell string, size int) int {
	if a.Numbers {
		n, err := strconv.Atoi(cell)
		if digit := n + 1 - int(a.symbols[0]-'0'); err == nil && 1 <= digit && digit <= size {
			return digit
		}
	} else if len(cell) == 1 {
		return a.DigitOf(rune(cell[0]), size)
	}
	return 0
}

// AlphabetOf infers the alphabet of a puzzle, with the help of its solution.
func AlphabetOf(puzzle, solution string, previous Alphabet) Alphabet {
	if len(puzzle) == 81 && CellChars.Spans(puzzle) {
		return Alphabet{}
	}
	packed, cells := SplitCells(puzzle)
	if len(cells) > 81 {
		return Decimal
	}
	size, ok := board.SizeOf(len(packed))
	if !ok {
		return Alphabet{}
	}
	a := inferAlphabet(packed, size, previous)
	solvesWithZeros := len(solution) == len(packed) && strings.Count(solution, "0") == size
	if solvesWithZeros && !strings.Contains(packed, "0") && size > 9 {
		return FromZero
	}
	return a
}

// Len returns the number of symbols that were given.
func (a Alphabet) Len() int { return len(a.symbols) }
