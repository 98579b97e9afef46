// Package sudokuwiki reads the packed boards of Andrew Stuart's SudokuWiki, which
// have a number of two characters for each cell.
package sudokuwiki

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

func init() {
	codec.Register(codec.Format{Name: "sudokuwiki", Family: codec.Lines, Claims: claims, ReadText: read})
}

const (
	packedLength = 2 * 81

	// versionB starts the later packing, for a 9×9 Sudoku.
	versionB = "S9B"
)

// cutBoard returns the board that a link has, or else the text.
func cutBoard(text string) (packed, page string) {
	page, packed, isLink := strings.Cut(text, "bd=")
	if !isLink || !strings.Contains(strings.ToLower(page), "sudokuwiki.org") {
		return text, ""
	}
	packed, _, _ = strings.Cut(packed, "&")
	return packed, strings.ToLower(page)
}

func claims(text string) bool {
	if len(text) < 81 || strings.ContainsAny(text, " \t") {
		return false
	}
	packed, page := cutBoard(text)
	switch {
	case strings.HasPrefix(packed, versionB):
		return true
	case page != "":
		return len(packed) > 100 || !isClassicPage(page)
	}
	// A puzzle that is joined to its layout or its solution has this length too.
	if len(packed) != packedLength || notation.LetterChars.Count(packed[:81]) == 0 {
		return false
	}
	_, err := unpack(packed, 32, cellOfA)
	return err == nil
}

// isClassicPage tells the solver and the player of Sudoku from those of its variants.
func isClassicPage(page string) bool {
	isVariant := func(word string) bool { return strings.Contains(page, word) }
	variants := []string{"sudokux", "jigsaw", "killer", "windoku", "colour", "kenken", "kendoku", "str8ts"}
	return !slices.ContainsFunc(variants, isVariant)
}

func read(in *codec.Input, text string) (codec.Record, error) {
	packed, page := cutBoard(text)
	if !isClassicPage(page) {
		return codec.Record{}, errors.New("this link is to one of SudokuWiki's variants, " +
			"whose rules are not read: give its grid with tags")
	}
	if rest, isB := strings.CutPrefix(packed, versionB); isB {
		return unpack(rest, 36, cellOfB)
	}
	return unpack(packed, 32, cellOfA)
}

// cell is a digit, given or solved, or else some candidates.
type cell struct {
	digits            board.Digits
	isGiven, isSolved bool
}

// cellOfA reads a bit for "given", and above it a bit for each candidate. It cannot tell
// one candidate from a solved cell.
func cellOfA(n board.Digits) cell { return cell{n >> 1, n&1 != 0, (n >> 1).IsSingle()} }

// cellOfB reads a given, or 9 more than a solved digit, or 18 more than the candidates' bits.
func cellOfB(n board.Digits) cell {
	if n == 0 || n > 18 {
		return cell{digits: max(n, 18) - 18}
	}
	return cell{1 << ((n - 1) % 9), n <= 9, true}
}

func unpack(packed string, base int, cellOf func(board.Digits) cell) (rec codec.Record, err error) {
	if len(packed) != packedLength {
		return rec, fmt.Errorf("SudokuWiki's packed board has %d characters, and this has %d",
			packedLength, len(packed))
	}
	game := codec.NewGame(9)
	for at := range 81 {
		pair := packed[2*at:][:2]
		n, err := strconv.ParseUint(pair, base, 16)
		c := cellOf(board.Digits(n))
		if err != nil || c.digits > board.UpTo(9) || c.isGiven && !c.isSolved {
			return rec, notation.BadCell(at, 9, pair, "a cell of SudokuWiki's packed board")
		}
		game.Marks[at] = c.digits
		if c.isSolved {
			game.Put(at, c.digits.Lowest(), c.isGiven)
		}
	}
	game.Fill(&rec)
	return rec, nil
}
