package codec

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// Part is a part of a record that may have a name: a column, a key or a tag.
type Part uint8

const (
	NoPart Part = iota
	Puzzle
	Solution
	Title
	Entries
	Marks
	Candidates
	Box
	Regions
	Rules
	Alphabet
	Clues
	BoxRows
	BoxCols
	PartCount
)

// PartNamed returns the part that people mean by a name.
func PartNamed(name string) Part {
	if len(name) > 40 {
		return NoPart
	}
	name = strings.ToLower(strings.Trim(notation.Fold(name), " \t\"'"))
	if at := strings.IndexAny(name, "_ -"); at > 0 { // "sudoku_puzzle", "Solution grid"
		affixes := []string{"sudoku", "string", "str", "grid", "board"}
		if slices.Contains(affixes, name[at+1:]) {
			name = name[:at]
		} else if slices.Contains(affixes, name[:at]) {
			name = name[at+1:]
		}
	}
	switch name {
	case "puzzle", "puzzles", "quiz", "quizzes", "question", "questions", "problem", "problems",
		"sudoku", "sudokus", "givens", "grid", "board", "mission", "unsolved", "input", "inputs":
		return Puzzle
	case "solution", "solutions", "answer", "answers", "solved", "lösung", "loesung", "solución":
		return Solution
	case "title", "name":
		return Title
	case "entries", "state", "progress":
		return Entries
	case "marks":
		return Marks
	case "candidates":
		return Candidates
	case "box":
		return Box
	case "regions", "layout":
		return Regions
	case "rules":
		return Rules
	case "constraints":
		return Clues
	case "alphabet":
		return Alphabet
	}
	return NoPart
}

// Texts is the text of each part of a record, "" where it has none.
type Texts [PartCount]string

var padding, formulaStart = notation.SetOf(" \t\r\n\"'"), notation.SetOf(`="`)

// Set takes a value from a column or a key. A name such as "state" or "box" may
// mean something else there, so a value that is nothing like ours is passed over.
func (f *Texts) Set(which Part, value string) (isTaken bool) {
	if which != Title {
		value = strings.TrimFunc(notation.Fold(value), padding.Has)
	}
	switch which {
	case Entries, Marks, Candidates, Regions:
		if len(value) < 16 {
			return false
		}
	case Clues:
		if notation.IsNumber(value) {
			return false
		}
	case Box:
		if !isBoxShape(value) {
			return false
		}
	case Puzzle, Solution:
		// Spreadsheets keep a long number as text with ="…", and pandas adds ".0".
		value = notation.PackList(strings.TrimLeftFunc(value, formulaStart.Has))
		if _, isGrid := board.SizeOf(len(value)); !isGrid && notation.IsNumber(strings.TrimSuffix(value, ".0")) {
			value = strings.TrimSuffix(value, ".0")
		}
	}
	f[which] = value
	return true
}

// HoldsGrid reports whether a value is a grid, in one word or with its cells apart.
func HoldsGrid(value string) bool {
	if len(value) < 8 {
		return false
	}
	if len(value) == 81 && notation.CellChars.Spans(value) {
		return true
	}
	var f Texts
	f.Set(Puzzle, value)
	text := f.CutTags(f[Puzzle])
	if len(text) < len(f[Puzzle]) && len(text) >= 16 {
		return true // it has our tags
	}
	if Claimant(text) != nil {
		return true
	}
	if notation.GapChars.Count(text) == 0 || notation.IsScientific(text) {
		return notation.LooksLikeGrid(text)
	}
	packed, cells := notation.SplitCells(text)
	if cells != nil {
		isAllCells := notation.CellChars.Count(text)+notation.GapChars.Count(text) == len(text)
		return len(cells) >= notation.MinSpread && isAllCells
	}
	return len(packed) >= notation.MinSpread && notation.LooksLikeGrid(packed) && !notation.HasGridWord(text)
}

// SortGrids tells which of the grids of a line is which, counting them from 1.
func SortGrids(grids []string) (at [PartCount]int) {
	longest := 0
	for _, word := range grids {
		if !isClaimed(word) {
			longest = max(longest, len(word))
		}
	}
	isLong := func(word string) bool { return len(word)*5 >= longest*4 && !isClaimed(word) }
	for _, isPuzzle := range []func(string) bool{
		func(word string) bool { return isLong(word) && IsOpen(word) },
		isClaimed, // after a plain puzzle, since a link beside one is only its source
		// A puzzle that is badly damaged, lest its solution be read in its place.
		func(word string) bool { return len(word) > 16 && IsOpen(word) || notation.IsScientific(word) },
		isLong,
	} {
		if at[Puzzle] == 0 {
			at[Puzzle] = slices.IndexFunc(grids, isPuzzle) + 1
		}
	}
	for i, word := range grids {
		isNumber := notation.IsScientific(word) || notation.IsRounded(word) && notation.IsRounded(grids[at[Puzzle]-1])
		switch {
		case i+1 == at[Puzzle]:
		case notation.IsLayout(word):
			at[Regions] = cmp.Or(at[Regions], i+1)
		case isNumber, isLong(word) && (notation.IsSolved(word) || notation.BlankChars.Count(word) <= 2):
			at[Solution] = cmp.Or(at[Solution], i+1)
		}
	}
	return at
}

func isClaimed(text string) bool { return Claimant(text) != nil }

// NamesPuzzle reports whether a column with a name is the one that has the puzzles.
func (o *Options) NamesPuzzle(name string) bool {
	if _, err := strconv.Atoi(o.Column); o.Column != "" && err != nil {
		return strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(o.Column))
	}
	which := PartNamed(name)
	return which == Puzzle || which == Candidates
}

// IsOpen reports whether the text of a grid is that of a puzzle, and not of a solution or a layout.
func IsOpen(text string) bool { return !notation.IsSolved(text) && !notation.IsLayout(text) }
