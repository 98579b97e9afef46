package grid

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
)

// A grid that has lost a row, or gained one, must not take rows from the next grid or
// leave it any. What shows the damage is an uneven gap, or a row that comes twice. Where
// nothing parts the grids, it is that those below are puzzles only if they start elsewhere.

// settleEnd finds where a grid really ends, and gives it an error if that is not after its last row.
func (r Decoder) settleEnd(g *reading) {
	widest := g.cut()
	isDamaged := widest > 0 || g.hasRowTwice()
	if !isDamaged && !r.runsOn(g.block, g.last, false) {
		return
	}
	g.isSure = g.isProper()
	if !g.isSure && g.style == delimited && g.solid() == g.size {
		// A sheet's margin would make a grid of a row that is left over.
		if last := r.lastRowUnder(g, g.last); last != nil && last.Number > g.last.Number {
			top := g.rows[g.leading].Number
			g.err = codec.ErrorAt(top, "the grid that starts here has %d rows of %d cells", last.Number-top+1, g.size)
			g.last = last
			return
		}
	}
	for at := min(g.size, len(g.rows)) - 1; at > 0 && widest > 0; at-- {
		if at != widest && (g.isSure || g.rows[at].gap == 0) {
			continue
		}
		if next := r.gridFrom(g.rows[at]); next != nil && next.isProper() {
			r.endWith(g, g.rows[:at])
			return
		}
	}
	if g.isSure || r.realign(g, isDamaged) || widest == 0 {
		return
	}
	// With no proper puzzle to go by, the widest gap ends the grid, unless that makes a clash.
	if next := r.gridFrom(g.rows[widest]); next != nil && (next.isSound() || !g.isSound()) {
		r.endWith(g, g.rows[:widest])
	}
}

// endWith gives a grid some rows that are too few or too many, and the error for that.
func (r Decoder) endWith(g *reading, rows []*Row) {
	g.rows, g.last = rows, rows[len(rows)-1]
	name := "the grid that starts here"
	if title := r.gridTitle(); title != "" {
		name += " (" + notation.Excerpt(title) + ")"
	}
	fault := fmt.Sprintf("%s ends after %d of %d rows", name, len(rows), g.size)
	switch {
	case len(rows) > g.size:
		fault = fmt.Sprintf("%s has %d rows of %d cells", name, len(rows), g.size)
	case len(rows) == 1:
		fault = fmt.Sprintf("found %s and no more rows: a 9×9 puzzle has 81, on one line or on nine",
			notation.Plural(len(g.cellsOf(rows[0])), "cell"))
	case g.solid() == 9 && g.size >= 2*9:
		fault = name + " has 9 rows, and is at least twice as wide: " +
			"if grids stand side by side, put them one under another"
	}
	if rows[0].Number == r.Run.NextLine {
		fault += fmt.Sprintf("; nothing parts it from the grids above, and if the fault is there, "+
			"the answers from line %d on are for the wrong rows", r.Run.FirstLine)
	}
	g.err = codec.ErrorAt(rows[0].Number, "%s", fault)
}

// gridFrom returns the grid that starts at a row, if that has all its rows evenly spaced.
func (r Decoder) gridFrom(first *Row) *reading {
	r.Source.Return(first.Start)
	if g := r.tryGrid(); g.hasAllRows() && g.cut() == 0 {
		return &g
	}
	return nil
}

// hasRowTwice reports whether a row has digits and is like the one above.
func (b *block) hasRowTwice() bool {
	for at := 1; at < min(b.size, len(b.rows)); at++ {
		if row := b.rows[at].Text; row == b.rows[at-1].Text && strings.ContainsAny(row, "123456789") {
			return true
		}
	}
	return false
}

// spacing returns how many lines it is from one row to the next.
func (b *block) spacing() int {
	if len(b.rows) < 3 {
		return 1
	}
	return min(b.rows[1].Number-b.rows[0].Number, b.rows[2].Number-b.rows[1].Number)
}

// runsOn reports whether another row follows one of a block, as closely as its own do.
// Unless it may wait, it looks only at what has arrived, or it would stall a program that
// sends a grid and waits for the answer.
func (r Decoder) runsOn(b *block, last *Row, mayWait bool) bool {
	r.Source.Return(last.end)
	defer r.Source.Return(last.end)
	var next codec.Line
	for range b.spacing() {
		if !mayWait && len(r.Source.Arrived()) == 0 {
			return false
		}
		next, _ = r.NextLine() // an error will be met again
	}
	if notation.IsBlank(r.spaces.fill(next.Text)) || notation.IsBorder(next.Text) {
		return false
	}
	w := r.SplitRow(next)
	labels := strings.FieldsFunc(w.Text, rowGaps.Has)
	isLabels := len(labels) >= b.size && notation.IsSequence(labels)
	return w.fits[b.style] && len(w.cells[b.style]) == b.width && !w.isHollow && !isLabels
}

// gridsAhead is how many of the grids below a doubtful one are looked at.
const gridsAhead = 3

// runFrom returns the rows of a grid, and those that follow with nothing to part them.
func (r Decoder) runFrom(g *reading, mayWait bool) []*Row {
	run := slices.Clone(g.rows)
	widestGap := slices.MaxFunc(run[1:], func(a, b *Row) int { return a.gap - b.gap }).gap
	for gap := 0; len(run) < (gridsAhead+2)*g.size; {
		if len(run)%g.size == 0 && gap == 0 && !r.runsOn(g.block, run[len(run)-1], mayWait && len(run) == g.size) {
			break
		}
		w := r.nextRow(g.block)
		if w == nil || gap+w.skipped > widestGap {
			break
		}
		gap += w.skipped
		if w.isHollow && !g.admits(w) {
			gap++
			continue
		}
		w.gap, gap = gap, 0
		run = append(run, w)
	}
	return run
}

// countGood counts the grids at the start of some rows that are likely to be puzzles. It
// also reports whether all are that were looked at, with no row left over.
func (r Decoder) countGood(like *block, rows []*Row) (good int, isAll bool) {
	for ; good < gridsAhead && len(rows) >= like.size; good++ {
		g := reading{block: new(*like)}
		g.rows, g.leading, rows = rows[:like.size], 0, rows[like.size:]
		r.place(&g)
		if g.cut() > 0 || !g.isSound() || g.size <= 9 && !g.isProper() {
			return good, false
		}
	}
	return good, good == gridsAhead || len(rows) == 0
}

// realign ends a grid that is no proper puzzle where the next one seems to start, and
// reports whether that is elsewhere than after its last row.
func (r Decoder) realign(g *reading, mayWait bool) bool {
	if len(g.rows) != g.size {
		return false
	}
	run := r.runFrom(g, mayWait)
	if good, isAll := r.countGood(g.block, run[g.size:]); good > 0 || isAll {
		return false
	}
	reach := g.size - 1
	if g.isSound() { // rows that are far out of place would clash
		reach = 1
	}
	for distance := 1; distance <= reach; distance++ {
		for _, count := range []int{g.size - distance, g.size + distance} {
			if count > min(len(run), g.size+g.size/3) {
				continue
			}
			// Rows of two 9×9 puzzles hardly ever make a proper one, unless whole bands do.
			good, isAll := r.countGood(g.block, run[count:])
			if isAll || good > 0 && g.size == 9 && distance < 3 {
				r.endWith(g, run[:count])
				return true
			}
		}
	}
	return false
}

// finish notes a grid that has been read: its size, its first line, and the line on which
// another would start if nothing parted them.
func (r Decoder) finish(size, first, next int, isSure bool) {
	if isSure || first != r.Run.NextLine {
		r.Run.FirstLine = first
	}
	r.LineSize, r.GridSize, r.Run.NextLine, r.Run.Step = 0, size, next, r.spaces.step
}

// cut returns the place of the widest gap among the grid's rows, or 0 if they are
// evenly spaced, as rows and bands are.
func (b *block) cut() (at int) {
	rows := b.rows[:min(b.size, len(b.rows))]
	period := slices.IndexFunc(rows[1:], func(w *Row) bool { return w.gap > 0 }) + 1
	if period == 0 {
		return 0
	}
	isEven := b.size%period == 0
	for i := 1; i < len(rows); i++ {
		gap := rows[i].gap
		if at == 0 || gap >= rows[at].gap {
			at = i
		}
		isBandOfSpacedRows := period == 1 && gap > 0 && i%max(b.size/3, 1) == 0
		if i%period == 0 {
			isEven = isEven && (gap == rows[period].gap || isBandOfSpacedRows)
		} else {
			isEven = isEven && gap == 0
		}
	}
	if isEven {
		return 0
	}
	return at
}
