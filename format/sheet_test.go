package format_test

import (
	"slices"
	"strings"
	"testing"
)

// sheetRows returns the cells of a 9×9 puzzle in a sheet, with a margin on the left and the right.
func sheetRows(puzzle string, margin int) (rows [][]string) {
	for row := range slices.Chunk(strings.Split(puzzle, ""), 9) {
		for col := range row {
			row[col] = strings.Trim(row[col], ".")
		}
		rows = append(rows, slices.Concat(make([]string, margin), row, make([]string, margin)))
	}
	return rows
}

func sheetText(rows [][]string) string {
	var text strings.Builder
	for _, row := range rows {
		text.WriteString(strings.Join(row, ",") + "\n")
	}
	return text.String()
}

const (
	loneDigits = ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6..."
	emptyTop   = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
)

// checkSheet reads a grid that may be damaged within margins, alone and then above a good one.
// It must be the puzzle or be refused.
func checkSheet(t *testing.T, puzzle string, rows [][]string, margin int) {
	t.Helper()
	empty := func(n int) [][]string { return slices.Repeat([][]string{make([]string, 9+2*margin)}, n) }
	for _, below := range [][][]string{nil, sheetRows(euler, margin)} {
		sheet := sheetText(slices.Concat(empty(margin), rows, empty(1), below, empty(8)))
		got := readText(sheet)
		isRight := below == nil || got[len(got)-1].String() == euler
		if below != nil {
			got = got[:len(got)-1]
		}
		isFalse := func(o outcome) bool { return o.err == nil && o.String() != puzzle }
		if !isRight || len(got) == 0 || slices.ContainsFunc(got, isFalse) {
			t.Fatalf("%sgives\n%s", sheet, listing(readText(sheet)))
		}
	}
}

// Text may be typed into a blank cell, or into a row of its own. The sheet's margin must not
// then stand in for the rows that it cuts off.
func TestTextInsideASheetsGrid(t *testing.T) {
	for _, puzzle := range []string{loneDigits, emptyTop, sparse} {
		for _, text := range []string{"My puzzle 7", "# 12", "2024-03-12", "x"} {
			for row := range 9 {
				for _, margin := range []int{0, 2} {
					rows := sheetRows(puzzle, margin)
					added := make([]string, len(rows[0]))
					added[margin] = text
					checkSheet(t, puzzle, slices.Insert(slices.Clone(rows), row, added), margin)

					rows[row][margin+slices.Index(rows[row][margin:], "")] = text
					checkSheet(t, puzzle, rows, margin)
				}
			}
		}
	}
}

func TestASheetsMarginHidesNoFault(t *testing.T) {
	inSheet := func(puzzle string, top, bottom int) string {
		return strings.Repeat(empty9, top) + gridOf(puzzle, commas, "") + strings.Repeat(empty9, bottom)
	}
	const title = "Monday,,,,,,,,\n"
	clashing := loneDigits[:75] + "8.8..."
	runCases(t, []readCase{
		{"a title in the top row", "Monday" + inSheet(loneDigits, 0, 8), want("error: line 2: the text above")},
		{"a title under the top row", strings.Replace(inSheet(loneDigits, 0, 8), "\n", "\n"+title, 1),
			want("error: line 3: the text above")},
		{"titles outside", title + inSheet(sparse, 0, 0) + title + inSheet(emptyTop, 0, 8), want(sparse, emptyTop)},
		{"a clash in the last row", inSheet(clashing, 1, 8), want(clashing)},
		{"columns between boxes", gridOf(euler, "?,?,?,,?,?,?,,?,?,?", ""), want("error: part the boxes")},
		{"rows between boxes", banded(euler, commas, "", ",,,,,,,,"), want("error: has 11 rows")},
		{"both", banded(euler, "?,?,?,,?,?,?,,?,?,?,", "", ",,,,,,,,,,,"), want("error: part the boxes")},
		{"a row too many", ",,,,,,,,9\n" + inSheet(loneDigits, 0, 8), want("error: has 10 rows")},
	})
}
