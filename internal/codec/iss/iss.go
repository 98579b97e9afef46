// Package iss reads and writes the strings and links of Interactive Sudoku Solver.
//
// A string is constraints one after another, each a full stop, a name, and arguments
// that follow tildes: .Cage~12~R1C1~R1C2.AntiKnight. Givens have no name.
package iss

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/clues"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

func init() {
	codec.Register(
		codec.Format{
			Name: "iss", Family: codec.Lines, Holds: codec.Everything,
			Claims: isString, ReadText: readString, Starts: startsSpaced, Open: openSpaced, Append: appendLine,
		},
		codec.Format{
			Name: "iss-link", Family: codec.Lines, Holds: codec.Everything,
			Claims: isLink, ReadText: readLink, Append: appendLink,
		},
	)
}

const site = "https://sigh.github.io/Interactive-Sudoku-Solver/"

// spelling is ISS's name for a kind, and the form of its arguments.
type spelling struct {
	name string
	kind *rule.Kind
	form form
}

type form uint8

const (
	justCells     form = iota // of which an extra has none
	valueAndCells             // the value first
	sidePairs                 // a clue for every two of the cells that share a side
)

var spellings = []spelling{
	{"AntiKnight", rule.AntiKnight, justCells},
	{"AntiKing", rule.AntiKing, justCells},
	{"Windoku", rule.Windoku, justCells},
	{"DisjointSets", rule.DisjointGroups, justCells},
	{"AntiConsecutive", rule.NonConsecutive, justCells},
	{"StrictKropki", rule.AllDots, justCells},
	{"StrictXV", rule.AllXV, justCells},
	{"AllDifferent", rule.ExtraRegion, justCells},
	{"Arrow", rule.Arrow, justCells},
	{"DoubleArrow", rule.DoubleArrow, justCells},
	{"Thermo", rule.Thermo, justCells},
	{"Renban", rule.Renban, justCells},
	{"Palindrome", rule.Palindrome, justCells},
	{"Between", rule.Between, justCells},
	{"RegionSumLine", rule.RegionSum, justCells},
	{"Zipper", rule.Zipper, justCells},
	{"Entropic", rule.Entropic, justCells},
	{"Cage", rule.Cage, valueAndCells},
	{"Sum", rule.Total, valueAndCells},
	{"PillArrow", rule.Arrow, valueAndCells},
	{"Whisper", rule.Whisper, valueAndCells},
	{"Modular", rule.Modular, valueAndCells},
	{"WhiteDot", rule.WhiteDot, sidePairs},
	{"BlackDot", rule.BlackDot, sidePairs},
	{"X", rule.X, sidePairs},
	{"V", rule.V, sidePairs},
	{"GreaterThan", rule.Greater, sidePairs},
}

func spellingNamed(name string) (spelling, bool) {
	at := slices.IndexFunc(spellings, func(s spelling) bool { return s.name == name })
	return spellings[max(at, 0)], at >= 0
}

// isString tells a string from a grid that starts with a blank.
func isString(text string) bool {
	rest := strings.TrimLeft(text, ".")
	if len(rest) < 2 || rest == text || strings.ContainsAny(text, " \t,;") {
		return false
	}
	name, _, _ := strings.Cut(rest, ".")
	name, _, _ = strings.Cut(name, "~")
	if name == "" {
		return strings.EqualFold(rest[:2], "~R")
	}
	_, isKnown := spellingNamed(name)
	isWord := notation.LetterChars.Spans(name)
	return isWord && strings.Contains(text, "~") || isKnown && len(name) > 1 || name == "NoBoxes"
}

// stringInLink returns the parameter q of a link, or "".
func stringInLink(text string) string {
	for _, mark := range [...]string{"?q=", "&q="} {
		if rest, ok := clues.AfterMark(text, mark); ok {
			word, _, _ := strings.Cut(rest, " ")
			return strings.TrimRight(clues.Value(word), ",;:!?")
		}
	}
	return ""
}

func isLink(text string) bool { return isString(stringInLink(text)) }

func readLink(in *codec.Input, text string) (codec.Record, error) {
	return readString(in, stringInLink(text))
}

func appendLink(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	text, err := stringOf(rec)
	return append(dst, site+"?q="+text+"\n"...), err
}

// cellID names a cell with a character for its row and one for its column: R9Cb.
func cellID(cell rule.Place) string {
	return "R" + strconv.FormatInt(int64(cell.Row+1), 36) + "C" + strconv.FormatInt(int64(cell.Col+1), 36)
}

func parseCell(id string) (rule.Place, error) {
	if len(id) == 4 && strings.EqualFold(id[:1]+id[2:3], "RC") {
		row, _ := strconv.ParseUint(id[1:2], 36, 8)
		col, _ := strconv.ParseUint(id[3:], 36, 8)
		if row > 0 && col > 0 {
			return rule.Place{Row: int(row) - 1, Col: int(col) - 1}, nil
		}
	}
	return rule.Place{}, fmt.Errorf("%s is not a cell such as R4C5", notation.Excerpt(id))
}

func shareSide(cell, other rule.Place) bool {
	down, right := other.Row-cell.Row, other.Col-cell.Col
	return down*down+right*right == 1
}

// diagonalFrom returns the cells of the little killer that starts at a cell, or nil.
// The edge that the cell is on gives the direction.
func diagonalFrom(d *clues.Draft, first rule.Place) []rule.Place {
	last := d.Size - 1
	switch {
	case first.Col == 0 && first.Row < last:
		return d.Ray(first, 1, 1)
	case first.Row == 0:
		return d.Ray(first, 1, -1)
	case first.Col == last:
		return d.Ray(first, -1, -1)
	case first.Row == last:
		return d.Ray(first, -1, 1)
	}
	return nil
}

// digitsOf returns the digits that the kind odd or even allows.
func digitsOf(parity *rule.Kind, size int) (digits []int) {
	for digit := 1; digit <= size; digit++ {
		if isOdd := digit%2 == 1; isOdd == (parity == rule.Odd) {
			digits = append(digits, digit)
		}
	}
	return digits
}
