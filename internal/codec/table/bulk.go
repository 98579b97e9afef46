package table

import (
	"bytes"
	"slices"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
)

// Layout describes the rows that are like one that has just been read, for a source.Taker.
func (t *Decoder) Layout(row string) *source.Layout {
	if t.Columns[codec.Puzzle] == 0 {
		return nil
	}
	fields, _ := notation.SplitFields(row, t.Delimiter)
	columns := slices.Repeat([]source.Column{source.Any}, max(len(t.Names), len(fields)))
	for i, key := range t.keys {
		switch {
		case key.IsRule() && key.IsWeak():
			columns[i] = source.Count
		case key.IsRule() || t.Header == "":
			columns[i] = source.Asked
		}
	}
	for which, column := range t.Columns {
		switch {
		case column == 0, t.keys[column-1].IsRule() && t.keys[column-1].Part == codec.Part(which):
		case codec.Part(which) == codec.Solution && t.needsSolution:
			columns[column-1] = source.Solution
		case codec.Part(which) == codec.Solution:
			columns[column-1] = source.MaybeSolution
		default:
			columns[column-1] = source.Nothing
		}
	}
	columns[t.Columns[codec.Puzzle]-1] = source.Puzzle
	return &source.Layout{Delimiter: t.Delimiter, Columns: columns, IsQuoted: true, Allows: t.allows}
}

// cellText is a text in a column, counted from 0.
type cellText struct {
	column int
	text   string
}

// allows reports whether a row with a text in a column has nothing more to be read.
func (t *Decoder) allows(column int, text []byte) bool {
	switch {
	case column >= len(t.keys):
		return false
	case t.Header == "":
		return len(text) < 6 || !codec.IsExtraName(string(text))
	case !t.keys[column].IsRule():
		isFull := !bytes.ContainsAny(text, "0._ ")
		return !isFull || t.keys[column].IsIgnored || slices.Contains(t.in.Unchecked, t.Names[column])
	}
	return len(text) == 0 || t.harmless[cellText{column, string(text)}]
}

// noteHarmless notes the texts of a classic puzzle's row, in the columns that may have rules.
func (t *Decoder) noteHarmless(row []string) {
	const mostTexts = 64
	if t.harmless == nil {
		t.harmless = map[cellText]bool{}
	}
	for i, text := range row[:min(len(row), len(t.keys))] {
		if key := t.keys[i]; key.IsRule() && len(t.harmless) < mostTexts && !(key.IsWeak() && notation.IsNumber(text)) {
			t.harmless[cellText{i, text}] = true
		}
	}
}
