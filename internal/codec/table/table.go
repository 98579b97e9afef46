// Package table reads and writes data sets that have a puzzle a row.
package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
	"github.com/sudoku/sudoku/internal/rule"
)

// Decoder reads the rows of one table.
type Decoder struct {
	*codec.Table
	in            *codec.Input
	keys          []codec.Key // for each column
	others        []int       // the columns, from 0, that no part has and that are not ignored
	harmless      map[cellText]bool
	needsSolution bool
	err           error
}

// Holds reports whether a line is a row. Without a header, the file is only lines
// with fields, and one that is unlike the first is read on its own.
func (t *Decoder) Holds(l codec.Line) bool {
	if t.Header != "" || t.in.Column != "" {
		return true
	}
	row, isOpen := l.Fields(t.Delimiter)
	if notation.IsComment(l.Text) {
		return false
	}
	return isOpen || len(row) == len(t.Names) && slices.ContainsFunc(row, codec.HoldsGrid)
}

// Read reads the row that starts with a line. One without a grid is first shown to
// isAside, since it may be a comment or the header of another table.
func (t *Decoder) Read(l codec.Line, isAside func(codec.Line) bool) (rec codec.Record, err error) {
	if t.err != nil {
		return rec, t.err
	}
	row, err := CompleteRow(t.in, &l, t.Delimiter, len(t.Names))
	if err != nil {
		row = nil
	}
	var f codec.Texts
	for which, column := range t.Columns {
		if column > 0 && column <= len(row) && (codec.Part(which) < codec.Box || !t.keys[column-1].IsRule()) {
			f.Set(codec.Part(which), row[column-1])
		}
	}
	hasNoGrid := len(f[codec.Puzzle]) != 81 && err == nil && !slices.ContainsFunc(row, codec.HoldsGrid)
	isStruckOut := notation.IsComment(l.Text) && (t.Columns[codec.Puzzle] == 1 || strings.HasPrefix(l.Text, "# "))
	if !t.IsStrict && (hasNoGrid && l.Raw == t.Header || (hasNoGrid || isStruckOut) && isAside(l)) {
		return rec, codec.ErrNothing
	}
	f[codec.Title] = notation.Unguard(strings.TrimSpace(f[codec.Title]))
	if err == nil {
		err = t.readOthers(&f, row, l.Number)
	}
	if err == nil {
		rec, err = t.in.Assemble(&f)
		err = t.explain(cmp.Or(err, t.checkPlaces(&rec, row)), row)
	}
	if err == nil && t.Header != "" {
		for _, i := range t.othersIn(row) {
			t.in.NoteOtherPuzzle(l.Number, &rec, row[i])
		}
	}
	if err == nil && rec.Puzzle.IsClassic9() && t.in.Source.Bulk != nil {
		t.noteHarmless(row)
	}
	if t.needsSolution && f[codec.Solution] == "" {
		rec.SolutionErr = errors.New("the solution is missing")
	}
	err = t.in.FinishLine(&l, &rec, err)
	rec.Table = t.Table
	if l.Row != nil {
		rec.Origin = &TypedRow{t.Table, l.Row}
	}
	return rec, err
}

// readOthers looks at the fields that may be rules, and at any grid that no part has taken.
func (t *Decoder) readOthers(f *codec.Texts, row []string, line int) error {
	row = row[:min(len(row), len(t.keys))]
	for i, text := range row {
		if key := t.keys[i]; key.Part >= codec.Box && i+1 != t.Columns[codec.Puzzle] {
			if _, err := f.SetRule(key, t.Names[i], text); err != nil {
				return err
			}
		}
	}
	for _, i := range t.othersIn(row) {
		switch key, text := t.keys[i], row[i]; {
		case key.Part >= codec.Box:
		case key.IsRule():
			if _, err := f.SetRule(key, t.Names[i], text); err != nil {
				return err
			}
		case t.Header != "":
			t.in.NoteUnchecked(t.Names[i], text)
		case codec.IsExtraName(text):
			f.Add(&codec.Texts{codec.Rules: text})
		case t.in.Column != "" || !codec.HoldsGrid(text):
		case notation.IsLayout(text) && f[codec.Regions] == "":
			f.Set(codec.Regions, text)
		case notation.IsSolved(text) && f[codec.Solution] == "":
			f.Set(codec.Solution, text)
		default:
			t.in.Warnf(line, "field %d has another grid, which is not read: --column %[1]d reads it", i+1)
		}
	}
	return nil
}

// othersIn returns those of the other columns that a row reaches.
func (t *Decoder) othersIn(row []string) []int {
	end, _ := slices.BinarySearch(t.others, len(row))
	return t.others[:end]
}

// checkPlaces returns an error for a row that reads well only by accident.
func (t *Decoder) checkPlaces(rec *codec.Record, row []string) error {
	switch {
	case len(row) < len(t.Names) && codec.IsFull(rec.Puzzle.Givens):
		return errors.New("the solution seems to be in the puzzle's column")
	case len(row) > len(t.Names) && slices.ContainsFunc(row[len(t.Names):], codec.HoldsGrid):
		return errors.New("two rows seem to have run together")
	case len(row) > len(t.Names) && hasSplitClue(row):
		return errors.New("a clue's commas seem to have split its field: put that in quotes")
	}
	return nil
}

// hasSplitClue reports whether a field ends in a clue, and the next starts with a cell.
func hasSplitClue(row []string) bool {
	for i := 1; i < len(row); i++ {
		lastWord := row[i-1][strings.LastIndexByte(row[i-1], ' ')+1:]
		if strings.Contains(lastWord, "=") && rule.StartsWithCell(strings.TrimSpace(row[i])) {
			return true
		}
	}
	return false
}

// explain adds to the error of a row whose fields have slipped.
func (t *Decoder) explain(err error, row []string) error {
	if err == nil {
		return nil
	}
	if len(row) < len(t.Names) || len(row) > len(t.Names) && !notation.IsBlank(row[len(row)-1]) {
		return fmt.Errorf("the row has %s and the header has %d: %w",
			notation.Plural(len(row), "field"), len(t.Names), err)
	}
	if column := t.Columns[codec.Puzzle]; column > 0 {
		if text := row[column-1]; !notation.IsBlank(text) && !codec.HoldsGrid(text) && len(text) < 16 {
			return fmt.Errorf("column %d holds %s, which is not a puzzle", column, notation.Excerpt(text))
		}
	}
	return err
}

// maxRowLines is the most lines that the quoted fields of one row may span.
const maxRowLines = 1000

// CompleteRow returns the fields of the row that starts with a line. It reads on
// while a quoted field is open, unless that would swallow another row of a width.
func CompleteRow(in *codec.Input, l *codec.Line, delimiter byte, width int) ([]string, error) {
	row, isOpen := l.Fields(delimiter)
	if !isOpen {
		return row, nil
	}
	end, asFarAsItGoes := in.Source.Mark(), row
	for seenGrid, lines := notation.HasGridWord(l.Text), 0; isOpen; lines++ {
		next, err := in.NextLine()
		isWide := strings.Count(next.Raw, string(delimiter)) >= width-1
		isAnotherRow := seenGrid && notation.HasGridWord(next.Text) && isWide
		if err != nil || isAnotherRow || lines > maxRowLines {
			in.Source.Return(end)
			return asFarAsItGoes, errors.New("a quotation mark is not closed")
		}
		seenGrid = seenGrid || notation.HasGridWord(next.Text)
		if strings.Contains(next.Raw, `"`) {
			row, isOpen = notation.SplitFields(in.TextSince(l.Start), delimiter)
		}
	}
	return row, nil
}

// TypedRow is the codec.Origin of a record in a container.
type TypedRow struct {
	table *codec.Table
	row   *source.Row
}

// Fields returns the row's cells under their names.
func (r *TypedRow) Fields() []codec.Field { return r.table.Fields(r.row.Values) }
