// Package sdk reads and writes the files of SadMan Sudoku and SudoCue.
package sdk

import (
	"cmp"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/grid"
	"github.com/sudoku/sudoku/internal/codec/line"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

func init() { codec.Register(codec.Format{Name: "sdk", Starts: starts, Open: open, Append: appendSDK}) }

func starts(in *codec.Input, l codec.Line) bool {
	return in.Family != codec.Lines && strings.EqualFold(strings.TrimSpace(l.Text), puzzleSection)
}

func open(in *codec.Input) codec.Decoder { return codec.Once(in, decoder{in}.readSections) }

type decoder struct{ *codec.Input }

const (
	puzzleSection = "[Puzzle]"
	stateSection  = "[State]"
)

// readSections reads a saved game of SadMan Sudoku, from the line [Puzzle].
// The sections that follow are progress, and not more puzzles.
func (r decoder) readSections() (codec.Record, error) {
	rec, err := r.readSection(r.NextFilledLine())
	for {
		name := strings.TrimSpace(r.PeekLine().Text)
		if !isSection(name) || strings.EqualFold(name, puzzleSection) || notation.IsMarkup(name) {
			return rec, err
		}
		heading := r.NextFilledLine()
		if !strings.EqualFold(name, stateSection) {
			r.Source.NoteRest("the section " + notation.Excerpt(name))
			r.skipSection()
			continue
		}
		state, stateErr := r.readSection(heading)
		err = cmp.Or(err, stateErr)
		if err == nil {
			err = codec.At(state.Line, rec.SetState(state.Puzzle.Givens))
		}
	}
}

func isSection(text string) bool {
	return len(text) > 2 && text[0] == '[' && text[len(text)-1] == ']' &&
		notation.LetterChars.Spans(strings.ReplaceAll(text[1:len(text)-1], " ", ""))
}

func (r decoder) readSection(heading codec.Line) (codec.Record, error) {
	start := r.Source.Mark()
	if l, err := r.NextLine(); err == nil {
		if rec, err := (line.Decoder{Input: r.Input}).Read(l); err != codec.ErrNothing {
			return rec, err
		}
	}
	r.Source.Return(start)
	rec, err := grid.Decoder{Input: r.Input}.Read()
	if err == codec.ErrNothing {
		r.Source.Return(start)
		err = codec.ErrorAt(heading.Number, "there is no grid under %s", strings.TrimSpace(heading.Text))
	}
	return rec, err
}

func (r decoder) skipSection() {
	for {
		l, err := r.NextLine()
		if text := strings.TrimSpace(l.Text); err != nil || isSection(text) || notation.IsComment(text) {
			r.Source.Return(l.Start)
			return
		}
	}
}

func appendBare(dst []byte, g sudoku.Grid) []byte {
	return grid.AppendCells(dst, notation.Alphabet{}.Cells(g), g.Size(), "")
}

func appendSDK(dst []byte, rec *codec.Record, written int) ([]byte, error) {
	dst = grid.AppendGap(dst, written)
	if title := grid.OneLineTitle(rec.Title); title != "" {
		dst = append(dst, "#D"+title+"\n"...)
	}
	if rec.Entries.IsZero() {
		return appendBare(dst, rec.Givens()), nil
	}
	dst = appendBare(append(dst, puzzleSection+"\n"...), rec.Givens())
	return appendBare(append(dst, stateSection+"\n"...), sudoku.MustGrid(rec.State())), nil
}
