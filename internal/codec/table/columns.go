package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// New finds the columns of a table by their names, and failing that by one of its rows.
func New(in *codec.Input, head *codec.Table, row []string) *Decoder {
	t := &Decoder{Table: head, in: in, keys: make([]codec.Key, len(head.Names))}
	holds := func(column int) bool { return 0 < column && column <= len(row) && codec.HoldsGrid(row[column-1]) }
	for i, name := range t.Names {
		t.keys[i] = in.KeyOf(name)
		if slices.Contains(in.Ignore, strconv.Itoa(i+1)) {
			t.keys[i] = codec.Key{IsIgnored: true}
		}
		which := t.keys[i].Part
		isBetter := which == codec.Puzzle && !holds(t.Columns[which]) && holds(i+1)
		if which != codec.NoPart && t.Columns[which] == 0 || isBetter {
			t.Columns[which] = i + 1
		}
	}
	hasSolutions := t.Columns[codec.Solution] != 0
	// In files that we write, a row may lack its solution.
	t.needsSolution = hasSolutions && t.Columns[codec.Entries] == 0 && !slices.Contains(t.Names, "status")

	var grids []string
	var columns []int
	for i := range min(len(row), len(t.Names)) {
		if holds(i+1) && !t.keys[i].IsIgnored && !slices.Contains(t.Columns[codec.Solution:], i+1) {
			grids, columns = append(grids, strings.TrimSpace(row[i])), append(columns, i+1)
		}
	}
	named := t.Columns[codec.Puzzle]
	// A row that has lost its puzzle may still have its solution.
	if grids != nil && !holds(named) && (named == 0 || hasSolutions || !notation.IsSolved(grids[0])) {
		for which, at := range codec.SortGrids(grids) {
			if at > 0 && (t.Columns[which] == 0 || codec.Part(which) == codec.Puzzle) {
				t.Columns[which] = columns[at-1]
			}
		}
	}
	if in.Column != "" {
		t.choose(in.Column)
	}
	for i, key := range t.keys {
		if !key.IsIgnored && !slices.Contains(t.Columns[:], i+1) {
			t.others = append(t.others, i)
		}
	}
	return t
}

// choose sets the column that the user asked for.
func (t *Decoder) choose(column string) {
	at, err := strconv.Atoi(column)
	if err != nil {
		at = slices.IndexFunc(t.Names, t.in.NamesPuzzle) + 1
	}
	switch {
	case at >= 1 && at <= len(t.Names):
	case t.Header == "":
		t.err = fmt.Errorf("there is no column %q: the table has no header, and its columns are 1 to %d",
			column, len(t.Names))
	default:
		t.err = fmt.Errorf("there is no column %q: the columns are %q", column, t.Names[:min(len(t.Names), 20)])
	}
	if t.Columns[codec.Solution] == at {
		t.Columns[codec.Solution], t.needsSolution = 0, false
	}
	t.Columns[codec.Puzzle] = at
}
