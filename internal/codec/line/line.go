// Package line reads and writes puzzles that have a line each, with any fields around them.
package line

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/grid"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

func init() {
	codec.Register(
		codec.Format{Name: "line", Family: codec.Lines, Holds: codec.Everything, Append: appendLine},
		codec.Format{Name: "sukaku", Family: codec.Lines, Holds: codec.AnyCandidates, Append: appendSukaku},
		codec.Format{Name: "jigsaw", Family: codec.Lines, Holds: codec.AnyLayout, Append: appendJigsaw},
		codec.Format{Name: "sdm", Family: codec.Lines, Append: appendSDM},
		codec.Format{Name: "pairs"},
		codec.Format{Name: "loose", Family: codec.Loose},
	)
}

// Decoder reads lines.
type Decoder struct{ *codec.Input }

// Read reads a line that holds a whole puzzle, or else returns codec.ErrNothing.
func (r Decoder) Read(l codec.Line) (codec.Record, error) {
	var f codec.Texts
	l.Text = f.CutTags(l.Text)
	text := strings.TrimSpace(l.Text)
	fields, _, _ := strings.Cut(text, " #")
	switch {
	case findClaimed(text, &f):
		return r.readClaimed(l, fields, &f)
	case notation.IsBorder(text) && (len(text) != 81 || r.LineSize == 0 && r.Family != codec.Lines):
		return codec.Record{}, codec.ErrNothing
	}
	if r.findSpread(l.Text, &f) {
		if isCoverRow(f[codec.Puzzle]) {
			err := errors.New("the line has only 0 and 1, as a matrix of exact cover has, and is no puzzle")
			return codec.Record{}, r.FinishLine(&l, new(codec.Record), err)
		}
		return r.oneLine(l, &f)
	}
	if !r.findFields(text, &f, l.Number) {
		return codec.Record{}, codec.ErrNothing
	}
	r.findExtras(fields, &f, l.Number)
	r.NoteUnreadCells(l.Number, fields, &f)
	if _, comment, ok := strings.Cut(l.Raw, " #"); ok && !strings.Contains(comment, f[codec.Puzzle]) {
		f[codec.Title] = strings.TrimSpace(comment)
	}
	if isSplit(fields, f[codec.Puzzle]) {
		return codec.Record{}, r.FinishLine(&l, new(codec.Record), errSplit)
	}
	rec, err := r.oneLine(l, &f)
	if err != nil && utf8.RuneCountInString(text) == 81 && len(f[codec.Puzzle]) < 81 {
		// It is one puzzle, and the character that seemed to part two fields is a slip.
		return r.oneLine(l, &codec.Texts{codec.Puzzle: strings.Map(notation.HideGap, text)})
	}
	if err == nil {
		r.noteOtherPuzzles(l, &rec, strings.Fields(fields))
	}
	return rec, err
}

// findExtras takes the bare names of rules beside a puzzle. Among other words, they
// may be a title, and are only reported.
func (r Decoder) findExtras(text string, f *codec.Texts, line int) {
	words := strings.FieldsFunc(text, notation.FieldGaps.Has)
	at := slices.IndexFunc(words, codec.IsExtraName)
	if at < 0 {
		return
	}
	isOther := func(word string) bool {
		return len(word) < 16 && notation.LetterChars.Count(word) > 0 && !codec.IsExtraName(word)
	}
	if slices.ContainsFunc(words, isOther) && f[codec.Clues] == "" {
		r.Warnf(line, "%s is not taken for a rule here: write rules=%s", notation.Excerpt(words[at]), words[at])
		return
	}
	names := slices.DeleteFunc(words, func(word string) bool { return !codec.IsExtraName(word) })
	f.Add(&codec.Texts{codec.Rules: strings.Join(names, ",")})
}

// ReadBare reads a line of just 81 cells.
func (r Decoder) ReadBare(l codec.Line, cells string) (codec.Record, error) {
	return r.oneLine(l, &codec.Texts{codec.Puzzle: cells})
}

// oneLine makes a record of the fields of a line.
func (r Decoder) oneLine(l codec.Line, f *codec.Texts) (codec.Record, error) {
	f[codec.Title] = cmp.Or(f[codec.Title], r.Above.Title)
	rec, err := r.Assemble(f)
	if bad, ok := errors.AsType[*notation.CellError](err); ok {
		if at := strings.Index(l.Text, f[codec.Puzzle]); at >= 0 && notation.GapChars.Count(f[codec.Puzzle]) == 0 {
			err = fmt.Errorf("character %d: %w", utf8.RuneCountInString(l.Text[:at])+bad.Cell+1, err)
		}
	}
	err = r.FinishLine(&l, &rec, err)
	return rec, err
}

// findFields finds a puzzle among the fields of a line, and any solution and
// jigsaw layout that go with it.
func (r Decoder) findFields(text string, f *codec.Texts, line int) bool {
	words := strings.FieldsFunc(text, notation.FieldGaps.Has)
	if len(words) == 0 {
		return false
	}
	var grids []string
	for i, word := range words {
		isSlip := i+1 < len(words) && notation.LooksLikeGrid(words[i+1]) &&
			len(word)*5 >= len(words[i+1])*4 && strings.Count(word, ".") > 4
		size, isSquare := board.SizeOf(len(word))
		isSpelt := isSquare && (len(word) > board.MaxSize || size == r.Alphabet.Len()) && r.Alphabet.Spells(word, size)
		isLayout := len(grids) > 0 && len(word) == len(grids[0]) && notation.IsLayout(word)
		if notation.LooksLikeGrid(word) || isSlip || isSpelt || isLayout {
			grids = append(grids, word)
		}
	}
	switch {
	case grids == nil && len(words[0]) >= 16 && *f != (codec.Texts{}), // it has tags
		grids == nil && len(words[0]) == 25 && r.Family == codec.Lines,
		grids == nil && len(words[0]) == 16 && r.expectsSmall():
		grids = words[:1]
	case grids == nil:
		return false
	case len(text) == 16 && notation.IsSmallGrid(text) && r.Family != codec.Lines &&
		*f == (codec.Texts{}) && r.isRowOf16(text):
		return false
	}
	places := codec.SortGrids(grids)
	for which, at := range places {
		if at > 0 && f[which] == "" {
			f.Set(codec.Part(which), grids[at-1])
		}
	}
	for i, word := range grids {
		_, isWhole := board.SizeOf(len(word))
		if isWhole && len(word) == len(f[codec.Puzzle]) && word != f[codec.Puzzle] && !slices.Contains(places[:], i+1) {
			r.Warnf(line, "the line has another grid, %s, which is not read: give each puzzle a line",
				notation.Excerpt(word))
		}
	}
	return true
}

// expectsSmall reports whether any word of 16 characters is meant as a 4×4 puzzle.
func (r Decoder) expectsSmall() bool {
	return r.Family == codec.Lines || r.LineSize == 4 && r.Alphabet == notation.Alphabet{}
}

// isRowOf16 tells the first row of a 16×16 grid from a 4×4 puzzle on one line,
// given 16 cells that could be either. It does not wait for more input.
func (r Decoder) isRowOf16(cells string) bool {
	if notation.HasRepeat(cells) {
		return false
	}
	if r.GridSize == 16 || r.LineSize == 4 {
		return r.GridSize == 16
	}
	ahead := codec.Input{Source: r.Source.Sample()}
	for range 15 {
		l, err := ahead.NextLine()
		if err != nil {
			break
		}
		cells := grid.Decoder{Input: r.Input}.SplitRow(l).Widest(16)
		if cells != nil && isLargeRow(strings.Join(cells, "")) {
			return true
		}
	}
	return false
}

// isLargeRow tells a row of a 16×16 grid from a 4×4 puzzle, even one with a slip.
func isLargeRow(cells string) bool {
	small := strings.Map(func(r rune) rune {
		if notation.IsSmallGrid(string(r)) {
			return r
		}
		return '.'
	}, cells)
	return small != cells && !notation.HasRepeat(small)
}
