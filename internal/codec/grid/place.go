package grid

import (
	"context"
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/codec"
)

// place finds the grid in a block. There is a choice only in a sheet, where an
// empty row or column may belong to the grid or to its margin. A grid that is out
// of place by a row or a column has its boxes broken, which settles it.
func (r Decoder) place(g *reading) {
	var choices []reading
	var cornered *reading
	for _, top := range g.tops() {
		for _, left := range g.lefts() {
			choice := reading{block: g.block, last: g.rows[top+g.size-1]}
			choice.rec, choice.err = r.readWindow(g.block, top, left)
			choice.rec.Line = g.rows[top].Number
			choices = append(choices, choice)
			if choice.rec.Line == 1 && left == 0 && choice.isWhole() {
				cornered = &choice
			}
		}
	}
	for _, isBetter := range []func(*reading) bool{(*reading).isProper, (*reading).isWhole, (*reading).isSound} {
		if len(choices) == 1 {
			break
		}
		better := slices.DeleteFunc(slices.Clone(choices), func(c reading) bool { return !isBetter(&c) })
		if len(better) > 0 {
			choices = better
		}
	}
	*g = choices[0]
	switch {
	case len(choices) == 1, g.err != nil:
	case cornered != nil && (cornered.isSound() || !g.isSound()):
		*g = *cornered
	default:
		g.err = codec.ErrorAt(g.rec.Line, "the empty rows or columns here may be the grid's or its margin: "+
			"write 0 in its top left and bottom right cells")
	}
}

func (g *reading) isWhole() bool { return !g.hasDigitsUnder(slices.Index(g.rows, g.last) + 1) }

// isProper reports whether the puzzle has one solution. Only a small classic one is
// tried, since others can take long, and reading must not depend on a clock.
func (g *reading) isProper() bool {
	rules := g.rec.RuleText()
	return g.err == nil && g.size <= 9 && rules.Regions+rules.Extras+rules.Clues == "" && hasOneSolution(g.rec.Puzzle)
}

func hasOneSolution(p sudoku.Puzzle) bool {
	result, _ := sudoku.Solve(context.Background(), p)
	return result.Status == sudoku.Unique
}

// tops returns the rows that the grid may start at.
func (b *block) tops() (tops []int) {
	for top := 0; top <= b.leading && top+b.size <= len(b.rows); top++ {
		// Another grid may follow without a gap, so digits below need not be ours.
		if !b.hasDigitsUnder(top+b.size) || top == 0 && b.leading <= 2 {
			tops = append(tops, top)
		}
	}
	if tops == nil {
		return []int{len(b.rows) - b.size}
	}
	return tops
}

// hasDigitsUnder reports whether a grid that ended above a row would be cut short.
func (b *block) hasDigitsUnder(at int) bool {
	rest := b.rows[at:max(at, min(b.leading+b.size, len(b.rows)))]
	return len(rest) > 0 && rest[0].gap == 0 && slices.ContainsFunc(rest, func(w *Row) bool { return !w.isHollow })
}

// lefts is tops for columns.
func (b *block) lefts() (lefts []int) {
	width := b.innerWidth()
	if width == b.size {
		return []int{0}
	}
	first, last, _ := b.content()
	for left := max(last+1-b.size, 0); left <= first && left+b.size <= width; left++ {
		lefts = append(lefts, left)
	}
	if lefts == nil {
		return []int{0}
	}
	return lefts
}
