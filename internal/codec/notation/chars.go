// Package notation knows how people write digits, blanks and grids, whatever the format.
package notation

import (
	"encoding/binary"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/board"
)

// Fold rewrites in ASCII the characters that word processors, East Asian input
// methods and drawn borders put in a puzzle.
func Fold(s string) string {
	if isASCII(s) {
		return s
	}
	return strings.Map(foldRune, strings.ReplaceAll(s, "…", "..."))
}

func isASCII(s string) bool {
	var bits uint64
	for ; len(s) >= 8; s = s[8:] {
		bits |= binary.LittleEndian.Uint64([]byte(s[:8]))
	}
	for i := range len(s) {
		bits |= uint64(s[i])
	}
	return bits&0x8080808080808080 == 0
}

func foldRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r == '─':
		return '-'
	case r == '│':
		return '|'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r): // invisible: zero-width spaces, marks of direction
		return -1
	case strings.ContainsRune("·•∙⋅・。□⬜", r):
		return '.'
	case strings.ContainsRune("┃║¦┆┇┊┋╎╏", r):
		return '|'
	case strings.ContainsRune("━═┄┅┈┉╌╍‐‑–—−", r):
		return '-'
	case '─' <= r && r <= '╿': // the corners and joints of box drawing
		return '+'
	case r == '×':
		return 'x'
	case r == '“', r == '”':
		return '"'
	case r == '‘', r == '’':
		return '\''
	}
	return r
}

// CharSet is a set of ASCII characters: 1 for a member.
type CharSet [256]uint8

func SetOf(chars string) (set CharSet) {
	for _, c := range []byte(chars) {
		set[c] = 1
	}
	return set
}

func (set *CharSet) Has(r rune) bool { return uint32(r) < utf8.RuneSelf && set[r] != 0 }

func (set *CharSet) Count(s string) (n int) {
	for i := range len(s) {
		n += int(set[s[i]])
	}
	return n
}

// Spans reports whether every byte is a member.
func (set *CharSet) Spans(s string) bool {
	for ; len(s) >= 4; s = s[4:] {
		if set[s[0]]&set[s[1]]&set[s[2]]&set[s[3]] == 0 {
			return false
		}
	}
	return set.Count(s) == len(s)
}

var (
	DigitChars  = SetOf("0123456789")
	LetterChars = SetOf("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
	BlankChars  = SetOf(".0_-*xX?")
	CellChars   = SetOf("123456789.0_-*xX?")
	BorderChars = SetOf("-=+*.:'`|!~_# \t")

	// GapChars may stand between the cells or the rows of a grid.
	GapChars = SetOf(" \t\r\n,;|/!+\"'[](){}")
)

func IsNumber(s string) bool { return s != "" && DigitChars.Spans(s) }

// PlainCell undoes what programs and spreadsheets do to one cell: 7.0 is 7, and
// null is a blank, for which it returns "".
func PlainCell(cell string) string {
	if len(cell) == 1 && CellChars.Spans(cell) {
		return cell
	}
	cell = strings.Trim(cell, " \t\"';")
	if len(cell) <= 1 || len(cell) > 26 {
		return cell
	}
	switch strings.ToLower(cell) {
	case "null", "none", "nil", "nan", "na", "undefined":
		return ""
	case "..", "__", "--":
		return cell[:1]
	}
	if cell[0] != '-' && !DigitChars.Has(rune(cell[0])) || IsNumber(cell) && cell[0] != '0' {
		return cell
	}
	n, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil || n < -1 || n > 99 || n != float64(int(n)) || IsNumber(cell) && len(cell) > 2 {
		return cell
	}
	return strconv.Itoa(int(n))
}

// Excerpt quotes the start of a user's text for a message.
func Excerpt(s string) string {
	const most = 24
	if runes := []rune(s[:min(len(s), utf8.UTFMax*(most+1))]); len(runes) > most {
		s = string(runes[:most]) + "…"
	}
	return strconv.Quote(s)
}

// OneIf returns 1 for true.
func OneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// FieldGaps set the fields of a line apart, also those of a link.
var FieldGaps = SetOf(" \t,;:|=&/#\"'`()[]{}<>")

func KeepDigit(r rune) rune {
	if DigitChars.Has(r) {
		return r
	}
	return -1
}

func PlainCells(cells []string) []string {
	for i := range cells {
		cells[i] = PlainCell(cells[i])
	}
	return cells
}

func IsBlank(text string) bool { return strings.TrimSpace(text) == "" }

func CellName(cell, size int) string { return board.CellName(cell/size, cell%size) }
