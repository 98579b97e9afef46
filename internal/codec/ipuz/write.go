package ipuz

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/clues"
	"github.com/sudoku/sudoku/internal/rule"
)

// writer makes the file of one board.
type writer struct {
	file[any]
	board *board.Board
}

func appendFile(dst []byte, rec *codec.Record, written int) ([]byte, error) {
	if written > 0 {
		return nil, errors.New("an ipuz file holds one puzzle, and it has been written")
	}
	b := rec.Board()
	w := writer{board: b, file: file[any]{
		Version: "http://ipuz.org/v2", Kind: []string{sudokuKind + "#1"},
		Title: rec.Title, Author: rec.Author, Intro: rec.WrittenRules, Boxes: new(clues.HasOrdinaryBoxes(b)),
	}}
	if b.Size() != 9 {
		w.Charset = board.UpTo(b.Size()).String()
	}
	if !*w.Boxes {
		w.addVariant(jigsawVariant)
		for _, region := range b.Units()[2*b.Size():][:b.Size()] {
			w.Zones = append(w.Zones, w.groupOf(region.Cells))
		}
	}
	if clues.Has(b, rule.Diagonal) {
		w.addVariant(diagonalVariant)
	}
	if clues.Has(b, rule.Windoku) {
		w.addVariant(windowsVariant)
	}
	for _, c := range b.Constraints() {
		if !w.addConstraint(c) {
			return nil, clues.Refuse(b, c)
		}
	}
	w.Puzzle, w.Solution = rowsOf(rec.Givens()), rowsOf(rec.Solution)
	w.addProgress(rec)
	text, err := json.Marshal(w.file)
	return append(append(dst, text...), '\n'), err
}

func (w *writer) addVariant(variant string) {
	if kind := sudokuKind + "/" + variant + "#1"; !slices.Contains(w.Kind, kind) {
		w.Kind = append(w.Kind, kind)
	}
}

// addConstraint reports whether a constraint is a cage, or can be written as zones.
func (w *writer) addConstraint(c board.Constraint) bool {
	switch k := rule.KindOf(c); k {
	case rule.Cage:
		cage := w.groupOf(c.Cells)
		cage.Value = clues.ValueOr(c, 0)
		w.Cages, w.CageBorder = append(w.Cages, cage), "dashed"
		w.addVariant(killerVariant)
	case rule.ExtraRegion:
		w.Zones = append(w.Zones, w.groupOf(c.Cells))
		return len(c.Cells) == w.board.Size()
	case rule.Diagonal, rule.Windoku, rule.RisingDiagonal, rule.FallingDiagonal, rule.DisjointGroups:
		for _, region := range clues.AsRegions(w.board, k) {
			w.addConstraint(region)
		}
	default:
		return false
	}
	return true
}

func (w *writer) groupOf(cells []int) (g group) {
	for _, cell := range cells {
		at := clues.PlaceOf(cell, w.board.Size())
		g.Cells = append(g.Cells, [2]int{at.Col + 1, at.Row + 1})
	}
	return g
}

func (w *writer) addProgress(rec *codec.Record) {
	if rec.Entries.IsZero() && rec.Marks.IsZero() {
		return
	}
	w.Saved = rowsOf(sudoku.MustGrid(rec.State()))
	for cell := range w.board.Cells() {
		at := clues.PlaceOf(cell, w.board.Size())
		_, digits := clues.Progress(rec, at)
		var marks []any
		for _, digit := range digits {
			marks = append(marks, symbolOf(digit))
		}
		if marks != nil {
			w.Saved[at.Row][at.Col] = marks
		}
	}
}

func rowsOf(g sudoku.Grid) (rows [][]any) {
	if g.IsZero() {
		return nil
	}
	var cells []any
	for _, digit := range g.Digits() {
		cells = append(cells, symbolOf(int(digit)))
	}
	return slices.Collect(slices.Chunk(cells, g.Size()))
}

// symbolOf returns a number, or above 9 a letter of the charset.
func symbolOf(digit int) any {
	if digit <= 9 {
		return digit
	}
	return string(board.Symbol(digit))
}
