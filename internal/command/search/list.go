package search

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fatih/color"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/textgrid"
	"github.com/sudoku/sudoku/internal/lowclue"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

// listWriter writes answers that are lists: a line for each item, or else one
// reply for all of them.
type listWriter struct{ *stream.List }

func (w listWriter) reply(rec *ops.Record, r stream.Reply) error {
	return cmp.Or(w.Reply(rec, r), w.Flush())
}

func (w listWriter) lines(g *gridRecord, sets []lowclue.Cells) error {
	for _, cells := range sets {
		fmt.Fprintln(w, g.text(cells))
	}
	return w.Flush()
}

// boards draws each set of cells on the grid, a few side by side. Other digits
// are shown faintly if they are wanted and there is colour to tell them apart.
func (w listWriter) boards(g *gridRecord, sets []lowclue.Cells, withOthers bool) {
	const screenWidth, gap = 80, "  "
	solved := g.grid.Solved()
	digits := solved.Givens.Digits()
	rowsOf := func(cells lowclue.Cells) []string {
		drawn := textgrid.Draw(board.Of(solved.Rules), 1, func(cell int) string {
			symbol := g.Alphabet.Symbol(int(digits[cell]))
			switch {
			case cells.Has(cell):
				return w.Palette.Paint(symbol, color.Bold, color.FgYellow)
			case withOthers && w.Palette.Enabled():
				return w.Palette.Paint(symbol, color.Faint)
			}
			return w.Palette.Paint(".", color.Faint)
		})
		return strings.Split(strings.TrimSuffix(drawn, "\n"), "\n")
	}
	width := utf8.RuneCountInString(rowsOf(lowclue.Cells{})[0]) // of the top wall, which has no colour
	across := max((screenWidth+len(gap))/(width+len(gap)), 1)
	for group := range slices.Chunk(sets, across) {
		rows := rowsOf(group[0])
		for _, cells := range group[1:] {
			for i, row := range rowsOf(cells) {
				rows[i] += gap + row
			}
		}
		fmt.Fprintln(w, strings.Join(rows, "\n"))
	}
}
