package grid

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
)

// style is a way to set the cells of a row apart. One row often fits several, so
// the rows of a grid vote; in a tie, the first style here wins.
type style uint8

const (
	delimited style = iota // ,,3,,2,,6,,
	framed                 // |   |   | 3 |   | 2 |
	piped                  // ||3||2||6||
	aligned                // |     3 |   2   | 6     |
	spaced                 // . . 3 | . 2 . | 6 . .
	packed                 // ..3|.2.|6..
	styleCount
)

// Row is a line that may be a row of a grid.
type Row struct {
	codec.Line
	end     source.Mark
	skipped int // the lines above it that can be no row
	gap     int // those, and the hollow lines that turn out to be none
	cells   [styleCount][]string
	fits    [styleCount]bool // the cells in that style look like cells

	// A hollow row has no digit, and no blanks but those that borders are also made
	// of. It is a row only if the other rows write blanks in that way.
	isHollow bool
}

// SplitRow splits a line in every style.
func (r Decoder) SplitRow(l codec.Line) *Row {
	l.Text = r.spaces.fill(l.Text)
	w := &Row{Line: l}
	if len(l.Text) > 1000 {
		return w
	}
	written := plusAsBlank(cutLabel(unbracket(cutSemicolon(l.Text))))
	text := strings.ReplaceAll(written, "!", "|")
	w.isHollow = strings.Trim(text, " \t,;|\"-_*") == ""
	// A row without digits may have + between its boxes, or * for the clues of a pattern.
	isEmptyRow := strings.Contains(text, ".") && (strings.Trim(text, " .+|") == "" || strings.Trim(text, " .*|") == "")
	if !w.isHollow && !isEmptyRow && notation.IsBorder(text) {
		return w
	}
	if delimiter := notation.DelimiterOf(text); strings.Count(text, string(delimiter)) >= board.MinSize-1 {
		w.cells[delimited], _ = notation.SplitFields(written, delimiter)
	}
	if strings.Contains(text, "|") {
		w.cells[framed], w.cells[aligned] = splitFramed(text), splitAligned(text)
		w.cells[piped] = strings.Split(text, "|")
	}
	words := strings.FieldsFunc(text, rowGaps.Has)
	if !arePackedGroups(text, words) {
		w.cells[spaced] = words
	}
	w.cells[packed] = strings.Split(strings.Join(words, ""), "")

	for s, cells := range w.cells {
		// Among candidates in hexadecimal, 01 is not 1.
		if style(s) != spaced || len(cells) <= 9 || !strings.ContainsAny(text, "ABCDEF") {
			notation.PlainCells(cells)
		}
		w.fits[s] = r.areCells(cells, style(s))
	}
	return w
}

var rowGaps = notation.SetOf(" \t|+,;\"'")

// IsRow reports whether the line has cells in some style.
func (w *Row) IsRow() bool { return slices.Contains(w.fits[:], true) }

// Widest returns the cells in a style that gives a width, or nil.
func (w *Row) Widest(width int) []string {
	for s, cells := range w.cells {
		if w.fits[s] && len(cells) == width {
			return cells
		}
	}
	return nil
}

// cutSemicolon takes the semicolon from the end of a row that has commas.
func cutSemicolon(text string) string {
	row, isEnded := strings.CutSuffix(strings.TrimRight(text, " \t"), ";")
	if isEnded && !strings.Contains(row, ";") && strings.Count(row, ",") >= board.MinSize-1 {
		return row
	}
	return text
}

// plusAsBlank writes ? for +, where + cannot be a border: the row has no other
// blanks, and with these it has the width of a grid.
func plusAsBlank(text string) string {
	if !strings.Contains(text, "+") || strings.ContainsAny(text, "._-*=?") ||
		strings.Contains(strings.TrimSpace(text), "  ") {
		return text
	}
	blanked := strings.ReplaceAll(text, "+", "?")
	words := strings.FieldsFunc(blanked, rowGaps.Has)
	isSheet := strings.Count(text, "+,")+strings.Count(text, "+;")+strings.Count(text, "+\t") > 0
	switch {
	case slices.Contains(words, "0"), len(words) < 4 && strings.Contains(text, "0"):
		return text
	case isSheet, slices.Contains(usualSizes, len(words)), slices.Contains(usualSizes, len(strings.Join(words, ""))):
		return blanked
	}
	return text
}

// unbracket takes the brackets from a row that a program printed as a list.
func unbracket(text string) string {
	trimmed := strings.TrimRight(strings.TrimSpace(text), ",")
	last := len(trimmed) - 1
	if last < 1 {
		return text
	}
	kind := strings.IndexByte("[({", trimmed[0])
	if kind >= 0 && trimmed[last] == "])}"[kind] && !strings.ContainsAny(trimmed[1:last], "[](){}:") {
		return trimmed[1:last]
	}
	return text
}

// IsBracketedRow tells one row in brackets from the start of a literal.
func IsBracketedRow(text string) bool {
	inner := unbracket(text)
	if inner == text {
		return false
	}
	cells, _ := notation.SplitFields(inner, ',')
	if len(cells) == 1 {
		cells = strings.Fields(inner)
	}
	isShort := !slices.ContainsFunc(cells, func(c string) bool { return len(notation.PlainCell(c)) > 2 })
	return isShort && len(cells) >= board.MinSize && len(cells) <= board.MaxSize &&
		(len(cells) != 16 || !notation.IsSmallGrid(notation.JoinCells(notation.PlainCells(cells))))
}

// cutLabel removes a label that cannot be a cell: "r1", "Row 1:", "1)".
func cutLabel(text string) string {
	rest := strings.TrimLeft(text, " |\"")
	named := false
	for _, prefix := range []string{"row ", "row", "r"} {
		if len(rest) > len(prefix) && strings.EqualFold(rest[:len(prefix)], prefix) {
			rest, named = rest[len(prefix):], true
			break
		}
	}
	after := strings.TrimLeft(rest, "0123456789")
	if !named && len(after) == len(rest) && len(rest) > 0 && notation.LetterChars.Spans(rest[:1]) {
		after = rest[1:]
	}
	switch digits := len(rest) - len(after); {
	case digits == 0 || digits > 2 || after == "":
	case after[0] == ':' || after[0] == ')':
		return after[1:]
	case named && strings.ContainsAny(after[:1], ",;\t"):
		return after[1:]
	case named && strings.HasPrefix(after, " ") && !(len(text) > 40 && text[0] == 'R' && notation.HasOneCase(text)):
		return after
	}
	return text
}

// splitFramed splits a row that has a bar on each side of every cell.
func splitFramed(text string) []string {
	cells := strings.Split(strings.TrimSpace(text), "|")
	if last := len(cells) - 1; cells[last] == "" {
		cells = cells[:last]
	}
	if cells[0] == "" {
		cells = cells[1:]
	}
	if strings.Contains(text, " |") && len(cells) != 9 { // double bars around boxes
		cells = slices.DeleteFunc(cells, func(c string) bool { return c == "" })
	}
	return cells
}

// splitAligned splits a row whose blanks are spaces, by where its digits stand
// between the bars.
func splitAligned(text string) (cells []string) {
	boxes := strings.Split(text, "|")
	if len(boxes) < 3 {
		return nil
	}
	width, last := len(boxes[1]), len(boxes)-1
	label := strings.TrimSpace(boxes[0])
	if len(boxes) > 3 {
		boxes = boxes[1:last]
		if label != "" {
			cells = append(cells, label)
		}
	} else { // no frame, and perhaps no trailing spaces
		boxes[0] = strings.Repeat(" ", max(width-len(boxes[0]), 0)) + boxes[0]
		boxes[last] += strings.Repeat(" ", max(width-len(boxes[last]), 0))
	}
	for _, box := range boxes {
		if len(box) != width || width < 2 || width > 4 && width%2 == 0 || strings.ContainsAny(box, ".0_-*") {
			return nil
		}
		for i := range width {
			if width <= 4 && width == len(boxes) || width > 4 && i%2 == 1 {
				cells = append(cells, box[i:i+1])
			} else if box[i] != ' ' {
				return nil
			}
		}
	}
	return cells
}

// arePackedGroups tells "2.. ..5 .7." from a row with a word for each cell.
func arePackedGroups(text string, words []string) bool {
	isGroup := func(w string) bool { return len(notation.PlainCell(w)) > 1 && strings.Contains(w, ".") }
	if slices.ContainsFunc(words, isGroup) {
		return true
	}
	if len(words) == 0 || len(words) > 5 || len(notation.PlainCell(words[0])) <= 1 ||
		slices.ContainsFunc(words, func(w string) bool { return len(w) != len(words[0]) }) {
		return false
	}
	// What is left may also be the candidates of a small grid.
	return slices.ContainsFunc(words, notation.IsUnsorted) || len(words[0]) > 2 && !strings.Contains(text, "|")
}

// maxSheetWidth is less than the 81 fields of a row that holds a whole puzzle.
const maxSheetWidth = 80

// areCells reports whether most of some words could be the cells of a row.
func (r Decoder) areCells(cells []string, s style) bool {
	if len(cells) < board.MinSize || len(cells) > board.MaxSize+2 && s != delimited || len(cells) > maxSheetWidth {
		return false
	}
	var good, odd, long, letters int
	for _, cell := range cells {
		switch {
		case cell == "":
		case r.isCell(cell, len(cells), s):
			good++
			letters += notation.OneIf(!notation.CellChars.Spans(cell))
		case utf8.RuneCountInString(cell) == 1:
			odd++
		default:
			long++
		}
	}
	if letters > 1 && s == packed && !notation.HasOneCase(strings.Join(cells, "")) {
		return false
	}
	isSlip := s == delimited && good > 0 && odd+long == 1 && (len(cells[0]) <= 1 || good > 1) // and not "Puzzle,1"
	return (odd+long)*3 <= good || isSlip || odd == 1 && long == 0 && s < spaced
}

func (r Decoder) isCell(cell string, width int, s style) bool {
	if len(cell) == 1 {
		symbol := rune(cell[0])
		return notation.CellChars.Has(symbol) ||
			notation.Letters.DigitOf(symbol, width) != 0 || r.Alphabet.DigitOf(symbol, width) != 0
	}
	if n, err := strconv.Atoi(cell); err == nil && -1 <= n && n <= min(width, board.MaxSize) {
		return true
	}
	if s != spaced {
		return false
	}
	if width > 9 { // candidates in any alphabet come in order
		isSymbols := notation.DigitChars.Count(cell)+notation.LetterChars.Count(cell) == len(cell) &&
			slices.IsSorted([]byte(cell))
		return isSymbols || notation.IsNumber(strings.ReplaceAll(cell, notation.ListMark, ""))
	}
	_, isMarks := notation.ParseMarks(cell, width)
	return isMarks || r.Alphabet.Spells(cell, width)
}

// AreCells reports whether most of some words, set apart, could be the cells of a row.
func (r Decoder) AreCells(cells []string) bool { return r.areCells(cells, spaced) }
