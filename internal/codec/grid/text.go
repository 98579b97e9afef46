package grid

import (
	"slices"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/source"
)

// Text that is typed inside a sheet's grid looks like a title, and parts the grid. The sheet's
// empty margin would then make each part up to a whole grid, which is another puzzle.

// settleText gives an error to a grid that text may have parted, unless it is a proper
// puzzle. It reports whether it did.
func (r Decoder) settleText(g *reading) bool {
	if g.style != delimited {
		return false
	}
	text := r.textWithin(g)
	isCutAbove := g.err == nil && r.gridTitle() != "" && g.leading+g.solid() < g.size
	if text == nil && !isCutAbove || g.isProper() {
		return false
	}
	const advice = "move it, or write 0 in the grid's top left and bottom right cells"
	if text == nil {
		g.err = codec.ErrorAt(g.rows[0].Number, "the text above this row may lie inside the grid: "+advice)
		return true
	}
	last := r.lastRowUnder(g, text)
	if g.err == nil || last != nil && last.Number > g.last.Number {
		g.err = codec.ErrorAt(text.Number, "the text in this row may lie inside the grid: "+advice)
	}
	if last != nil {
		g.last = last
	}
	return true
}

// textWithin returns the first line with text among those that a grid would have, if it
// started at its first digit.
func (r Decoder) textWithin(g *reading) *Row {
	isText := func(cell string) bool { return cell != "" && !r.isCell(cell, g.size, delimited) }
	for _, w := range g.rows[g.leading:] {
		if slices.ContainsFunc(g.cellsOf(w), isText) {
			return w
		}
	}
	lines := g.rows[len(g.rows)-1].Number - g.rows[g.leading].Number + 1
	if lines == g.size && len(g.rows)-g.leading == g.size { // no line was passed over, or ended it
		return nil
	}
	r.Source.Return(g.rows[g.leading].end)
	for range g.size - 1 {
		w := r.nextInSheet()
		if w == nil || slices.ContainsFunc(w.cells[delimited], isText) {
			return w
		}
	}
	return nil
}

// lastRowUnder returns the last row of a sheet's grid at or under a line, or nil. Digits that
// go on for longer than the grid could, or that make a proper puzzle, are another grid's.
func (r Decoder) lastRowUnder(g *reading, from *Row) (last *Row) {
	lastLine := g.rows[g.leading].Number + g.size + 1 // it may have gained a row under two bands
	r.Source.Return(from.end)
	if next := r.tryGrid(); next.hasAllRows() && next.isProper() {
		lastLine = from.Number
	}
	r.Source.Return(from.end)
	isSolid := func(w *Row) bool { return w != nil && w.IsRow() && !w.isHollow }
	for w := from; w != nil && w.Number <= lastLine; {
		next := r.nextInSheet()
		if isSolid(w) && (!isSolid(next) || lastLine == from.Number) {
			last = w
		}
		w = next
	}
	return last
}

// nextInSheet returns the next line, whatever it holds, or nil at the end of the sheet.
func (r Decoder) nextInSheet() *Row {
	l, err := r.NextLine()
	if err != nil || l.Raw == source.SheetBreak {
		return nil // an error will be met again
	}
	w := r.SplitRow(l)
	w.end = r.Source.Mark()
	return w
}
