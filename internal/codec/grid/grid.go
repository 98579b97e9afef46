// Package grid reads and writes puzzles that have a line for each row.
package grid

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

func init() {
	const drawn = codec.AnySize | codec.AnyRules
	codec.Register(
		codec.Format{Name: "grid", Family: codec.Grids, Holds: drawn, Append: appendGrid},
		codec.Format{Name: "rows", Family: codec.Grids, Holds: drawn, Append: appendRows},
		codec.Format{Name: "sheet", Family: codec.Grids, Holds: codec.AnySize, Append: appendSheet},
		codec.Format{Name: "marks", Family: codec.Grids, Holds: codec.Everything, Append: appendMarks},
		codec.Format{Name: "sdx", Family: codec.Grids, Append: appendSDX},
		codec.Format{Name: "ss", Family: codec.Grids, Append: appendSS},
	)
}

// Decoder reads grids.
type Decoder struct {
	*codec.Input
	spaces spaces
}

// Starts reports whether a line is the first row of a grid. It looks at the
// next line, which a grid needs anyway, to tell a row from a title or a count.
func (r Decoder) Starts(l codec.Line) bool {
	first := r.SplitRow(l)
	text := strings.Trim(l.Text, " \t,;\"")
	switch {
	case !first.IsRow() || notation.IsDate(text):
		return false
	case first.isHollow:
		return r.LineSize == 0
	case r.LineSize != 0 && first.Widest(r.LineSize) == nil && first.Widest(9) == nil && !strings.Contains(text, "|"):
		return false // a bad line is answered at once
	}
	next, letters := r.SplitRow(r.PeekLine()), notation.LetterChars.Count(text)
	slack := notation.OneIf(letters < 2) // for a ragged row, which a word is not
	for s, cells := range first.cells {
		if gap := len(cells) - len(next.cells[s]); first.fits[s] && next.fits[s] && -slack <= gap && gap <= slack {
			return true
		}
	}
	switch { // no row like it follows
	case strings.Trim(text, "? ") == "": // a title that has lost its letters
		return false
	case notation.IsBorder(next.Text) && (letters < 2 || strings.Contains(text, "|")):
		return true
	case notation.IsNumber(text):
		return len(text) >= 9
	}
	return letters < 2 || letters < 4 && !next.IsRow() && first.Widest(9) != nil
}

// ReadPlain is the quick way through a file of 9×9 grids that have nothing but
// cells, after its first. It leaves anything else, and anything wrong, to Read.
func (r Decoder) ReadPlain(l codec.Line) (rec codec.Record, ok bool) {
	width := len(l.Text)
	if width != 9 && width != 17 || r.Format != "" || r.Above.HasTags || r.Alphabet != (notation.Alphabet{}) {
		return rec, false
	}
	mayBeDate := strings.Contains(l.Text, "0") && strings.Contains(l.Text, ".")
	second := r.Source.Mark()
	cells := r.plainCells(l.Text)
	if len(cells) == 81 && plainChars.Spans(cells) && !mayBeDate && !strings.Contains(cells[:9], "12345678") {
		rec.Puzzle.Givens, _ = sudoku.ParseGrid(cells) // its characters have been checked
		rec.Title = r.gridTitle()
		rest := r.Source.Arrived()
		mayRunOn := len(rest) > 0 && plainChars.Has(rune(rest[0]))
		if !mayRunOn || hasOneSolution(rec.Puzzle) {
			r.finish(9, l.Number, l.Number+9, mayRunOn)
			return rec, true
		}
	}
	r.Source.Return(second)
	return codec.Record{}, false
}

// plainCells returns the cells of nine rows as wide as the first, if none comes twice running.
func (r Decoder) plainCells(first string) string {
	cells := make([]byte, 0, 81)
	for row := []byte(first); len(row) == len(first); {
		if len(row) > 9 {
			row = bytes.ReplaceAll(row, []byte(" "), nil)
		}
		if len(row) != 9 || bytes.HasSuffix(cells, row) {
			break
		}
		cells = append(cells, row...)
		if len(cells) == 81 {
			return string(cells)
		}
		row, _ = r.Source.Line() // an error will be met again
	}
	return ""
}

var plainChars = notation.SetOf("0123456789.")

// reading is one way to read the lines ahead as a grid.
type reading struct {
	*block
	rec  codec.Record
	err  error
	last *Row // the row that it ends with

	isSure bool // it has been found to have one solution
}

func (g *reading) isSound() bool {
	_, _, clashes := g.rec.Puzzle.Clash()
	return g.err == nil && !clashes
}

// Read reads the grid that starts at the next line.
func (r Decoder) Read() (codec.Record, error) {
	g := r.tryGrid()
	if g.width == 0 { // there were only hollow lines, if any
		if g.last != nil {
			r.Source.Return(g.last.end)
		}
		return codec.Record{}, codec.ErrNothing
	}
	if header := g.header(); header != nil {
		r.Source.Return(header.end)
		if under := r.tryGrid(); under.isBetterThan(&g) {
			g = under
		} else if len(g.rows)-g.leading == 1 && r.GridSize != 0 { // labels under the grid before
			r.Source.Return(header.end)
			return codec.Record{}, codec.ErrNothing
		}
	}
	if !r.settleText(&g) {
		r.settleEnd(&g)
	}
	r.Source.Return(g.last.end)
	r.finish(g.size, g.rows[0].Number, g.last.Number+g.spacing(), g.isSure)
	g.rec.Line = cmp.Or(g.rec.Line, g.rows[0].Number)
	return g.rec, g.err
}

func (g *reading) hasAllRows() bool { return g.width > 0 && len(g.rows) >= g.size }

// isBetterThan compares the grid under a header with that which has it for a row.
func (g *reading) isBetterThan(with *reading) bool {
	switch {
	case g.width == 0:
		return false
	case !slices.Contains(usualSizes, with.size) && slices.Contains(usualSizes, g.size),
		with.cut() == 1 && !with.isSound():
		return true
	case !g.hasAllRows():
		return false
	case g.cut() > 0:
		return g.isSound() && !with.isSound() || g.isProper() && !with.isProper()
	}
	return g.isSound() || g.err != nil || with.err != nil || with.isSound()
}

// header returns the first row if it may be labels for the columns. Digits that
// count up are as likely to be cells, unless something speaks against that.
func (g *reading) header() *Row {
	if g.leading > 0 && g.style == framed && len(g.rows) > 2 && g.rows[1].gap > 0 && g.rows[2].gap == 0 {
		return g.rows[0] // the empty header of a Markdown table
	}
	first, rest := g.rows[g.leading], g.rows[g.leading+1:]
	labels := strings.FieldsFunc(first.Text, rowGaps.Has)
	if len(labels) < 6 {
		labels = first.cells[packed]
	}
	switch {
	case len(labels) < board.MinSize || !notation.IsSequence(labels) && !notation.IsSequence(labels[1:]):
		return nil
	case !g.isSound(), len(rest) == 0, !slices.Contains(usualSizes, g.size), g.cut() > 0,
		strings.Count(first.Text, "|") != strings.Count(rest[0].Text, "|") && len(rest) > 1 && rest[1].gap == 0,
		first.fits[delimited] && labels[0] == "0" && notation.IsSequence(labels): // as pandas writes
		return first
	}
	return nil
}

func (r Decoder) tryGrid() reading {
	g := reading{block: r.gather()}
	switch {
	case len(g.all) == 0:
	case g.width == 0:
		g.last = g.all[max(len(g.all)-1-board.MaxSize*notation.OneIf(len(g.all) == 4*board.MaxSize), 0)]
	case g.hasSpacers():
		g.last = g.rows[g.leading+g.solid()-1]
		g.err = codec.ErrorAt(g.rows[g.leading].Number, "empty columns seem to part the boxes of a 9×9 grid here: "+
			"delete them, and any such rows")
	case g.hasStrayCell():
		g.last = g.rows[g.leading+g.solid()-1]
		g.err = codec.ErrorAt(g.rows[g.leading].Number, "the digits here spread over more than 9 columns, "+
			"and none is above 9: move what is not the grid's to another sheet")
	case len(g.rows) < g.size:
		r.endWith(&g, g.rows)
	default:
		r.place(&g)
	}
	return g
}

// hasSpacers reports whether a sheet has a 9×9 grid with an empty column between its boxes.
func (b *block) hasSpacers() bool {
	const span = 9 + 2
	if b.style != delimited || b.size < span || b.solid() > span {
		return false
	}
	first, last, highest := b.content()
	if highest > 9 || last-first+1 != span {
		return false
	}
	return !slices.ContainsFunc(b.rows, func(w *Row) bool {
		cells := b.cellsOf(w)
		return len(cells) > last && cells[first+3]+cells[first+7] != ""
	})
}

// hasStrayCell reports whether a sheet would hold a large grid only by what stands beside a 9×9 one.
func (b *block) hasStrayCell() bool {
	if b.size <= 9 || b.size >= 2*9 || b.solid() > 9 || b.size == b.innerWidth() {
		return false
	}
	first, last, highest := b.content()
	return highest <= 9 && last-first < 2*9-1
}

func (r Decoder) gridTitle() string { return cmp.Or(r.Above.Title, r.Above.GridTitle) }

// readWindow reads the square of a block that starts at a row and a column.
func (r Decoder) readWindow(b *block, top, left int) (codec.Record, error) {
	rows := b.rows[top : top+b.size]
	width := b.innerWidth()
	var cells, ragged []string
	blame := 0
	for i, w := range rows {
		own := b.cellsOf(w)
		switch {
		case len(own) == width:
			cells = append(cells, own[left:left+b.size]...)
		case len(ragged) < 4:
			blame = cmp.Or(blame, w.Number)
			ragged = append(ragged, fmt.Sprintf("row %d has %s", i+1, notation.Plural(len(own), "cell")))
		}
	}
	if ragged != nil {
		return codec.Record{}, codec.ErrorAt(blame, "%s, where the other rows have %d",
			strings.Join(ragged, " and "), width)
	}
	rec, err := r.assembleGrid(b, rows, cells)
	if bad, ok := errors.AsType[*notation.CellError](err); ok && bad.Size == b.size {
		return rec, codec.At(rows[bad.Cell/b.size].Number, err)
	}
	return rec, codec.At(rows[0].Number, err)
}

func (r Decoder) assembleGrid(b *block, rows []*Row, cells []string) (rec codec.Record, err error) {
	f := codec.Texts{codec.Title: r.gridTitle()}
	if tags := &r.Above.Tags; tags[codec.Regions]+tags[codec.Box] == "" && b.style >= spaced {
		if f[codec.Regions], err = r.drawnRegions(b, rows); err != nil {
			return codec.Record{}, err
		}
	}
	switch r.kindOf(cells, b) {
	case sdxKind:
		err = setProgress(&f, cells, b.size)
	case marksKind:
		err = r.setCandidates(&f, cells, b.size)
	default:
		f[codec.Puzzle] = notation.JoinCells(cells)
		if marksDiagonals(cells, b.size) {
			f[codec.Rules] = rule.Diagonal.Name
		}
	}
	if err != nil {
		return codec.Record{}, err
	}
	return r.Assemble(&f)
}

// marksDiagonals knows the X rule as Solo copies it: a blank is _ on the diagonals, and . elsewhere.
func marksDiagonals(cells []string, size int) bool {
	marks := 0
	for i, cell := range cells {
		row, col := i/size, i%size
		isOnDiagonal := row == col || row+col == size-1
		if cell == "_" && !isOnDiagonal || isOnDiagonal && (cell == "." || cell == "0") {
			return false
		}
		marks += notation.OneIf(cell == "_")
	}
	return marks >= 2 && slices.Contains(cells, ".")
}
