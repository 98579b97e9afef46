package iss

import (
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/clues"
	"github.com/sudoku/sudoku/internal/rule"
)

// writer makes the string of one board.
type writer struct {
	*board.Board
	text []byte
}

func stringOf(rec *codec.Record) (string, error) {
	w := writer{Board: rec.Board()}
	constraints, err := clues.ForSite(rec)
	if err != nil {
		return "", err
	}
	isEmpty := len(constraints) == 0 && rec.Givens().Filled() == 0
	if w.Size() != 9 || isEmpty {
		w.write("Shape", fmt.Sprintf("%dx%[1]d", w.Size()))
	}
	if !clues.HasOrdinaryBoxes(w.Board) {
		w.write("NoBoxes")
		w.write("Jigsaw", rule.LayoutText(w.Regions()))
	}
	for _, c := range constraints {
		if !w.writeConstraint(c) {
			return "", clues.Refuse(w.Board, c)
		}
	}
	w.writeGivens(rec.Givens().Digits())
	return string(w.text), nil
}

// write adds a constraint. An argument that is a slice stands for its items.
func (w *writer) write(name string, args ...any) {
	w.text = append(append(w.text, '.'), name...)
	for _, arg := range args {
		switch arg := arg.(type) {
		case []rule.Place:
			for _, cell := range arg {
				w.text = append(append(w.text, '~'), cellID(cell)...)
			}
		case []int:
			for _, number := range arg {
				w.text = fmt.Append(w.text, "~", number)
			}
		default:
			w.text = fmt.Append(w.text, "~", arg)
		}
	}
}

func (w *writer) writeGivens(digits []uint8) {
	var args []any
	for cell, digit := range digits {
		if digit != 0 {
			args = append(args, given(clues.PlaceOf(cell, w.Size()), int(digit)))
		}
	}
	if args != nil {
		w.write("", args...)
	}
}

func given(cell rule.Place, digits ...int) string {
	arg := cellID(cell)
	for _, digit := range digits {
		arg += fmt.Sprint("_", digit)
	}
	return arg
}

// writeConstraint adds a constraint, or others that mean the same. It reports whether it could.
func (w *writer) writeConstraint(c board.Constraint) bool {
	cells := rule.SpecOf(w.Board, c).Cells()
	switch k := rule.KindOf(c); k {
	case rule.Diagonal:
		w.write("Diagonal", 1)
		w.write("Diagonal", -1)
	case rule.RisingDiagonal:
		w.write("Diagonal", 1)
	case rule.FallingDiagonal:
		w.write("Diagonal", -1)
	case rule.DisjointGroups:
		w.writeDisjointGroups()
	case rule.AllWhiteDots, rule.AllBlackDots:
		return w.writeMissingDots(k)
	case rule.Odd, rule.Even:
		w.write("", given(cells[0], digitsOf(k, w.Size())...))
	case rule.Allowed:
		w.write("", given(cells[0], c.Values...))
	case rule.Cage:
		w.write("Cage", clues.ValueOr(c, 0), cells)
	case rule.Arrow:
		return isUnbroken(cells[:clues.ValueOr(c, 1)]) && w.writeSpelt(k, cells, c.Values)
	case rule.Modular:
		w.write("Modular", clues.ValueOr(c, 3), cells)
	case rule.RegionSum:
		w.write("RegionSumLine", openSumLine(cells, w.Regions(), w.Size()))
	case rule.Quad:
		w.write("Quad", cells[:1], c.Values)
	case rule.ColumnIndex:
		w.write("Indexing", "C", cells)
	case rule.RowIndex:
		w.write("Indexing", "R", cells)
	case rule.Clone:
		w.writeClone(cells)
	case rule.Maximum, rule.Minimum:
		w.writeExtreme(c)
	case rule.LittleKiller:
		w.writeLittleKiller(cells, c.Values[0])
	case rule.Sandwich, rule.XSum, rule.Skyscraper:
		w.writeOutside(k, cells, c.Values[0])
	default:
		return w.writeSpelt(k, cells, c.Values)
	}
	return true
}

func (w *writer) writeSpelt(k *rule.Kind, cells []rule.Place, values []int) bool {
	at := slices.IndexFunc(spellings, func(s spelling) bool {
		return s.kind == k && (s.form == valueAndCells) == (len(values) > 0)
	})
	if at < 0 || k == rule.Entropic && w.Size() != 9 { // ISS has no thirds at other sizes
		return false
	}
	w.write(spellings[at].name, values, cells)
	return true
}

// isUnbroken reports whether each cell of a pill shares a side with the next, as ISS requires.
func isUnbroken(pill []rule.Place) bool {
	return len(pill) == 1 || shareSide(pill[0], pill[1]) && isUnbroken(pill[1:])
}

// writeDisjointGroups spells the groups out, unless the boxes are those that ISS assumes.
func (w *writer) writeDisjointGroups() {
	if clues.HasOrdinaryBoxes(w.Board) {
		w.write("DisjointSets")
		return
	}
	for _, group := range clues.AsRegions(w.Board, rule.DisjointGroups) {
		w.writeConstraint(group)
	}
}

// writeMissingDots writes that all dots of one colour are given. ISS can say so only of
// both colours, or of a grid with no dots.
func (w *writer) writeMissingDots(k *rule.Kind) bool {
	switch {
	case clues.Has(w.Board, rule.AllDots):
	case clues.Has(w.Board, rule.AllWhiteDots) && clues.Has(w.Board, rule.AllBlackDots):
		if k == rule.AllWhiteDots {
			w.write("StrictKropki")
		}
	case k == rule.AllWhiteDots && !clues.Has(w.Board, rule.WhiteDot, rule.BlackDot):
		w.write("AntiConsecutive")
	default:
		return false
	}
	return true
}

func (w *writer) writeClone(cells []rule.Place) {
	half := len(cells) / 2
	for i, cell := range cells[:half] {
		if twin := cells[half+i]; twin != cell {
			w.write("SameValues", 2, []rule.Place{cell, twin})
		}
	}
}

// writeExtreme writes a maximum or a minimum as a sign towards each neighbour that lacks its mark.
func (w *writer) writeExtreme(c board.Constraint) {
	for _, step := range [...][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
		other, ok := w.Step(c.Cells[0], step[0], step[1])
		if !ok || slices.ContainsFunc(w.Clues(), board.Constraint{Kind: c.Kind, Cells: []int{other}}.Equal) {
			continue
		}
		sign := board.Constraint{Kind: rule.Greater.Name, Cells: []int{c.Cells[0], other}}
		if rule.KindOf(c) == rule.Minimum {
			slices.Reverse(sign.Cells)
		}
		w.writeConstraint(sign)
	}
}

// writeLittleKiller names the end from which ISS runs along the diagonal. It takes
// neither of the bottom corners, nor a diagonal of one cell.
func (w *writer) writeLittleKiller(cells []rule.Place, sum int) {
	if len(cells) == 1 {
		w.write("Sum", sum, cells)
		return
	}
	startsAtBottomCorner := len(cells) == w.Size() && cells[0].Row > 0
	if startsAtBottomCorner || !slices.Equal(diagonalFrom(&clues.Draft{Size: w.Size()}, cells[0]), cells) {
		slices.Reverse(cells)
	}
	w.write("LittleKiller", sum, cells[:1])
}

func (w *writer) writeOutside(k *rule.Kind, cells []rule.Place, value int) {
	first, second := cells[0], cells[1]
	line := fmt.Sprint("C", first.Col+1)
	if first.Row == second.Row {
		line = fmt.Sprint("R", first.Row+1)
	}
	args := []any{line, value, ""}
	if isFromFarEnd := first.Row > second.Row || first.Col > second.Col; isFromFarEnd {
		args = []any{line, "", value}
	}
	switch k {
	case rule.Sandwich:
		w.write("Sandwich", value, line)
	case rule.XSum:
		w.write("XSum", args...)
	default:
		w.write("Skyscraper", args...)
	}
}
