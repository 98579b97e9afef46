package notation

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
)

// LooksLikeGrid reports whether a word is a grid of any size, perhaps damaged, and
// not a name, a hash or a time.
func LooksLikeGrid(word string) bool {
	cells, letters := CellChars.Count(word), LetterChars.Count(word)
	_, isSquare := board.SizeOf(len(word))
	switch {
	case len(word) <= board.MaxSize+1:
		return len(word) == 16 && IsSmallGrid(word) || IsScientific(word)
	case len(word) < 70:
		return cells*10 >= len(word)*9 && strings.Count(word, "-") != 4 || // a UUID has four
			isSquare && strings.Trim(word, ".ABCDEFGH") == ""
	}
	return cells*10 >= len(word)*7 || IsLayout(word) ||
		(isSquare || len(word) > 90) && cells+letters >= len(word)-2 && HasOneCase(word)
}

// IsSmallGrid reports whether text could be cells of a 4×4 grid.
func IsSmallGrid(text string) bool { return strings.Trim(text, "01234._-*xX?") == "" }

func HasOneCase(text string) bool {
	text = strings.ReplaceAll(text, "x", "")
	return text == strings.ToUpper(text) || text == strings.ToLower(text)
}

// IsSolved reports whether the text of a grid has no blank.
func IsSolved(word string) bool {
	if size, _ := board.SizeOf(len(word)); size > 9 {
		return !strings.ContainsAny(word, "._-*?") && strings.Count(word, "0") <= size
	}
	return BlankChars.Count(word) == 0
}

// HasRepeat reports whether 16 cells are a 4×4 grid that cannot be a row.
func HasRepeat(cells string) bool {
	isRepeated := func(digit string) bool { return strings.Count(cells, digit) > 1 }
	return IsSmallGrid(cells) && slices.ContainsFunc([]string{"1", "2", "3", "4"}, isRepeated)
}

// MinSpread is fewer cells than any line has that holds a grid from 6×6 up, and
// more than any row has.
const MinSpread = 30

func IsUnsorted(word string) bool {
	return BlankChars.Count(word) > 0 || !slices.IsSorted([]byte(word))
}

// IsLayout tells a jigsaw's regions from a grid: its labels come in runs, where
// no two digits of a solution do, and none of them fills a puzzle as blanks do.
func IsLayout(text string) bool {
	size, ok := board.SizeOf(len(text))
	if !ok || strings.ContainsAny(text, "._-* ") {
		return false
	}
	var counts [256]int
	runs := 0
	for i, label := range []byte(text) {
		counts[label]++
		if counts[label] > size+size/2 {
			return false
		}
		if i%size > 0 && text[i-1] == label && label != '0' {
			runs++
		}
	}
	return runs >= len(text)/5
}

var ErrScientific = errors.New("is in scientific notation: " +
	"a spreadsheet made it a number and lost its digits; export the column as text")

// IsScientific reports whether text is a grid that has been made a number: 3.02E+78.
func IsScientific(text string) bool {
	if len(text) > 40 {
		return false
	}
	mantissa, exponent, _ := strings.Cut(strings.ToLower(text), "e")
	_, err := strconv.ParseFloat(strings.Replace(mantissa, ",", ".", 1), 64)
	power, _ := strconv.Atoi(exponent)
	return err == nil && power >= 30 && (exponent[0] == '+' || power <= 80 && strings.Contains(mantissa, "."))
}

// IsRounded reports whether a long number has only the 15 digits that a
// spreadsheet keeps, and then zeros.
func IsRounded(text string) bool {
	return len(text) >= 36 && strings.HasSuffix(text, "0000000000") && IsNumber(text) &&
		len(strings.Trim(text, "0")) <= 15
}

// IsSequence reports whether some words count up, as labels do: 1 2 3, A B C, c1 c2 c3.
func IsSequence(labels []string) bool {
	if len(labels) == 0 || labels[0] == "" {
		return false
	}
	if joined := strings.ToUpper(strings.Join(labels, "")); len(joined) == len(labels) {
		for _, order := range []string{
			usualSymbols, "0" + usualSymbols, letterSymbols, "ABCDEFGHJKLMNOPQRSTUVWXYZ", "ABCDEFGHK",
		} {
			if strings.HasPrefix(order, joined) {
				return true
			}
		}
	}
	previous := -1
	for i, label := range labels {
		n, err := strconv.Atoi(strings.Map(KeepDigit, PlainCell(label)))
		skips := n > max(previous+1, OneIf(i == 0)) && len(labels) < MinSpread // a header such as r1c9, r2c1 may
		if err != nil || n <= previous || skips {
			return false
		}
		previous = n
	}
	return true
}

// HasGridWord reports whether any field of a text looks like a grid.
func HasGridWord(text string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(text, FieldGaps.Has), LooksLikeGrid)
}

// CutJoints returns a grid whose rows are joined by a character that could be a
// blank, such as '.', without those. It returns any other text as it is.
func CutJoints(text string) (cells string) {
	size, _ := board.SizeOf(len(text))
	joints := len(text) - size*size // the last row may have one too
	if size < 6 || joints != size-1 && joints != size || !strings.Contains(".-_", text[size:size+1]) {
		return text
	}
	for at := 0; at < len(text); at += size + 1 {
		if at+size < len(text) && text[at+size] != text[size] {
			return text
		}
		cells += text[at : at+size]
	}
	return cells
}

// IsStartOfGrid reports whether a word is what may be left of a puzzle that was cut short.
func IsStartOfGrid(word string) bool {
	return len(word) >= 12 && BlankChars.Count(word) >= 4 && CellChars.Spans(word) &&
		!IsDate(word[:10]) && strings.Count(word, "-") != 3 // as an ISBN has
}
