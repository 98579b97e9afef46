package format_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/format"
)

// Three puzzles and the solutions of the first two. The third has an empty first
// row, and the second an empty row within.
const (
	one         = "...25.9...94...1..38..4............42..16......1.74.5.6.5.....2.3.7.6..........3."
	oneSolved   = "176253948594687123382941765753892614249165387861374259615439872438726591927518436"
	two         = "......3...6.92..754231......1..6.8.............27.96.....37.5....5....6.6....4.9."
	twoSolved   = "579648321168923475423157986714265839936481752852739614291376548345892167687514293"
	three       = ".........1596......46...79........5.8.......42..13.9..............3481...6..95..."
	small       = "123.........3.2."
	smallSolved = "1234431221433421"
	sparseSmall = "1.....2..3.....4"
	layout      = "AAAABBBBBAACCCDBBBACCECDBDDACFECDDDDACFEEEEEDGGFFFFFEEGGGGGFHHHIIGIGFHHHIIIIIIHHH"
	jigsaw      = "...........51...9.53..94...3.1.82..7..3.6.5..6..52.4.1...75..64.7...61..........."
	large       = ".8..3.B.5A....E62.A6.....3...C7.......D..C.F...8.....C.8.....A2375....8D..9AB.....D..65.2.GE..C.F....9.........D..2AB13..86D..9.1...5......2E8G......G7.....5.4C..59.8.2.E.3.6F1C.B...1.67..D....A7.....F..5.B.98.3F.72C..AB....D.C.....G..8.......B..9....1...F"
)

func zeros(puzzle string) string { return strings.ReplaceAll(puzzle, ".", "0") }

func lines(texts ...string) string { return strings.Join(texts, "\n") + "\n" }

// rowsOf writes a grid by a pattern for its rows, in which ? is a cell, # the
// number of the row and @ its letter.
func rowsOf(puzzle, pattern, blank string) (rows []string) {
	for puzzle != "" {
		var row strings.Builder
		for _, c := range pattern {
			switch c {
			case '?':
				row.WriteString(strings.ReplaceAll(puzzle[:1], ".", blank))
				puzzle = puzzle[1:]
			case '#':
				fmt.Fprint(&row, len(rows)+1)
			case '@':
				row.WriteByte('A' + byte(len(rows)))
			default:
				row.WriteRune(c)
			}
		}
		rows = append(rows, row.String())
	}
	return rows
}

func gridOf(puzzle, pattern, blank string) string { return lines(rowsOf(puzzle, pattern, blank)...) }

func bare(puzzle string) string { return gridOf(puzzle, "?????????", ".") }

// banded puts a line between the bands of a grid.
func banded(puzzle, pattern, blank, rule string) string {
	rows := rowsOf(puzzle, pattern, blank)
	return lines(rows[:3]...) + rule + "\n" + lines(rows[3:6]...) + rule + "\n" + lines(rows[6:]...)
}

const (
	commas = "?,?,?,?,?,?,?,?,?"
	spaces = "? ? ? ? ? ? ? ? ?"
	boxed  = "| ? ? ? | ? ? ? | ? ? ? |"
	border = "+-------+-------+-------+"
	empty9 = ",,,,,,,,\n"
)

func nested(puzzle, blank string) string {
	return "[" + strings.Join(rowsOf(puzzle, "["+commas+"]", blank), ",") + "]"
}

func spread(puzzle, blank, gap string) string { return strings.Join(rowsOf(puzzle, "?", blank), gap) }

type readCase struct {
	name, text string
	want       []string
}

func runCases(t *testing.T, cases []readCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { checkOutcomes(t, readText(c.text), c.want) })
	}
}

func want(texts ...string) []string { return texts }

func lineCases() []readCase {
	return []readCase{
		{"rated", lines(one+" 1.5 1.2 1.2 easy", two+" multiple"), want(one, two)},
		{"mixed blanks", lines(strings.Replace(zeros(one), "0", "_", 3)), want(one)},
		{"stars", lines(strings.ReplaceAll(one, ".", "*")), want(one)},
		{"capital X", lines(strings.ReplaceAll(one, ".", "X")), want(one)},
		{"spaces for blanks", lines(strings.ReplaceAll(one, ".", " ")), want(one)},
		{"indented and quoted", lines("  \""+one+"\",", "\t'"+two+"'"), want(one, two)},
		{"numbered", lines("1. "+one, "2) "+two, "[3] "+three), want(one, two, three)},
		{"tab fields", lines("1\t"+one+"\t8.3", "2\t"+two+"\t1.2"), want(one, two)},
		{"hash before", lines(strings.Repeat("0123456789abcdef", 4)+" "+one,
			"12345678-1234-1234-1234-123456789012 "+two), want(one, two)},
		{"solution first", lines(oneSolved + " " + one), want(one)},
		{"solution joined", lines(one + oneSolved), want(one)},
		{"code tags", lines("[code]" + one + "[/code]"), want(one)},
		{"fenced", lines("```text", one, two, "```"), want(one, two)},
		{"title", lines("My 100 best puzzles (2024)", "", one, two), want(one, two)},
		{"a title each", lines("Puzzle 1", one, "Puzzle 2", two), want(one, two)},
		{"dividers", lines(one, "-----", two, strings.Repeat("=", 81)), want(one, two)},
		{"QQwing's reports", lines(one, "Number of Givens: 24", "Difficulty: Easy", two,
			"2 puzzles generated in 0.01 seconds."), want(one, two)},
		{"cells apart", lines(spread(one, "0", " "), spread(two, ".", ", "), spread(three, "", ",")),
			want(one, two, three)},
		{"rows apart", lines(strings.Join(rowsOf(one, "?????????", "."), "/"),
			strings.Join(rowsOf(oneSolved, "?????????", "."), " ")), want(one, oneSolved)},
		{"large count", lines("1000", one), want(one, "error: announces 1000 puzzles")},
		{"empty grid", lines(strings.Repeat(".", 81), strings.Repeat("_", 81)),
			want(strings.Repeat(".", 81), strings.Repeat(".", 81))},
		{"a full grid is a record", lines(one, oneSolved, two), want(one, oneSolved, two)},
		{"solutions under puzzles", lines(one, oneSolved, two, twoSolved), want(one, two)},
		{"sizes", lines(small+" "+smallSolved, sparseSmall, one, large, strings.ToLower(large)),
			want(small, sparseSmall, one, large, large)},
		{"sparse 4×4", lines(sparseSmall, sparseSmall), want(sparseSmall, sparseSmall)},
		{"sparse 4×4, then a slip", lines(sparseSmall, smallSolved[:15]+"9"), want(sparseSmall, `error: r4c4 is "9"`)},
		{"layout field", lines(jigsaw + " " + oneSolved + " " + layout), want(jigsaw + " regions=" + layout)},
		{"layout line", lines(jigsaw, layout, jigsaw, strings.Map(func(r rune) rune { return r - 'A' + '1' }, layout)),
			want(jigsaw+" regions="+layout, jigsaw+" regions="+layout)},
		{"tags", lines(one + " rules=windoku,Diagonal"), want(one + " rules=diagonal,windoku")},
		{"markdown list", lines("| id | puzzle |", "|---|---|", "| 1 | "+one+" |", "| 2 | `"+two+"` |"),
			want(one, two)},

		{"prose between", lines(one, "hello world", two),
			want(one, `error: line 2: "hello world" is not a puzzle`, two)},
		{"short between", lines(one, "12345", "1234", "123456789", two),
			want(one, "error: found 5 cells", "error: found 4 cells", "error: line 4: found 9 cells", two)},
		{"short first", lines(one[:20], two), want("error: line 1: found 20 cells", two)},
		{"half first", lines(one[:40], two), want("error: line 1: found 40 cells", two)},
		{"verdicts", lines("multiple", oneSolved, "none"), want("error: line 1", oneSolved, "error: line 3")},
		{"only prose", "hello\n", want(`error: line 1: "hello" is not a puzzle`)},
		{"only comments", "# nothing\n\n", want("error: no puzzles found")},
		{"x among dots", lines("x" + one[1:]), want(`error: r1c1 is "x", while blanks are "."`)},
		{"dash among zeros", lines(one, zeros(one[:80])+"-"), want(one, `error: r9c9 is "-", while blanks are "0"`)},
		{"letter", lines(one[:80] + "A"), want(`error: character 81: r9c9 is "A"`)},
		{"mark inside", lines(one[:40] + "#" + one[41:]), want("error: r5c5")},
		{"wide character", lines(one[:40] + "é" + one[41:]), want(`error: r5c5 is "é"`)},
		{"NUL inside", lines(one, one[:40]+"\x00"+one[41:], two), want(one, "error: r5c5", two)},
		{"cut to a square", lines(one[:64]), want("error: 8×8 grid that 64 cells make")},
		{"two joined", lines(one + two), want("error: found 162 cells")},
		{"short with its solution", lines(one[1:]+" "+oneSolved, one[:40]+" "+one[41:]+" "+oneSolved),
			want("error: found 80 cells", "error: found 40 cells")},
		{"small with its solution", lines("1?" + small[2:] + " " + smallSolved), want(`error: r1c2 is "?"`)},
		{"bad puzzle in pairs", lines(one, oneSolved, two, twoSolved, one[1:], oneSolved),
			want(one, two, "error: line 5")},
		{"scientific", lines("3.020600900305001e+78"), want("error: scientific notation")},
		{"unknown rule", lines(one + " rules=killer"), want(`error: unknown rule "killer"`)},
		{"killer ID", lines("3x3k:zzzc,__a,1_2"), want("error: killer")},
		{"short ID", lines("3x3:a2g3"), want("error: the Solo ID has 10 cells")},
		{"6×6 ID", lines("3x2:zj"), want(strings.Repeat(".", 36) + " box=3x2")},
	}
}

func TestLines(t *testing.T) { runCases(t, lineCases()) }

func gridCases() []readCase {
	oneRows := rowsOf(one, "?????????", ".")
	minlex := "123456789456789123798231564234675918815943276967812435379164852582397641641528397"
	sparseLarge := "1...2..........." + large[16:]
	six := "51.46242..3...42...6..43.513......15"
	wide := "," + commas + ",,"
	return []readCase{
		{"bands apart", banded(one, "??? ??? ???", "0", "") + "\n" + banded(two, "??? ??? ???", "0", ""),
			want(one, two)},
		{"double spaced", strings.ReplaceAll(bare(one)+bare(two), "\n", "\r\r\n"), want(one, two)},
		{"stray gap", lines(oneRows[:2]...) + "\n" + lines(oneRows[2:]...) + "\n" + bare(two), want(one, two)},
		{"stray gap, no others", lines(oneRows[:2]...) + "\n" + lines(oneRows[2:]...) + bare(two), want(one, two)},
		{"dashes as rules", banded(one, "?????????", ".", "---------"), want(one)},
		{"dashes as rows", gridOf(three, "??? ??? ???", "-") + "\n" + gridOf(two, "??? ??? ???", "-"),
			want(three, two)},
		{"underscores", gridOf(three, spaces, "_"), want(three)},
		{"spacers", border + "\n" + banded(one, boxed, ".", "|       |       |       |\n"+border) + border, want(one)},
		{"spaces for blanks", border + "\n" + banded(three, boxed, " ", border) + border, want(three)},
		{"spaces, no frame", strings.ReplaceAll(banded(two, " ? ? ? | ? ? ? | ? ? ?", " ", "-------|-------|-------"),
			"  \n", "\n"), want(two)},
		{"spaces, packed", banded(one, "|???|???|???|", " ", "+---+---+---+"), want(one)},
		{"every cell framed", strings.ReplaceAll(gridOf(three, "║ ? │ ? │ ? ║ ? │ ? │ ? ║ ? │ ? │ ? ║", " "), "\n",
			"\n╟───┼───┼───╫───┼───┼───╫───┼───┼───╢\n"), want(three)},
		{"double bars", gridOf(one, "|| ? | ? | ? || ? | ? | ? || ? | ? | ? ||", " "), want(one)},
		{"pipes", gridOf(one, "?|?|?|?|?|?|?|?|?", ""), want(one)},
		{"exclamation marks", banded(one, "???!???!???", ".", "---!---!---"), want(one)},
		{"plus between boxes", gridOf(two, "???+???+???", "."), want(two)},
		{"numbered rows", "    1 2 3   4 5 6   7 8 9\n" + banded(one, "# "+boxed, ".", "  "+border), want(one)},
		{"numbered rows, no header", gridOf(one, "# "+spaces, "0"), want(one)},
		{"labels all round", "  A B C D E F G H I\n" + gridOf(one, "# "+spaces+" #", ".") + "  A B C D E F G H I\n",
			want(one)},
		{"labels under", "  1 2 3 4 5 6 7 8 9\n" + gridOf(one, "@ "+spaces, ".") + "  1 2 3 4 5 6 7 8 9\n", want(one)},
		{"labelled spaces", banded(three, "@ "+boxed, " ", "  "+border), want(three)},
		{"named rows", gridOf(one, "Row #: "+spaces, "0") + gridOf(two, "r# ??? ??? ???", "."), want(one, two)},
		{"header alone", "1 2 3 4 5 6 7 8 9\n" + gridOf(one, spaces, "."), want(one)},
		{"markdown with numbers", "|1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|\n" +
			gridOf(one, "| ? | ? | ? | ? | ? | ? | ? | ? | ? |", " "), want(one)},
		{"markdown, empty header", "| | | | | | | | | |\n|---|---|---|---|---|---|---|---|---|\n" +
			gridOf(one, "| ? | ? | ? | ? | ? | ? | ? | ? | ? |", " "), want(one)},
		{"first row counts up", bare(minlex) + bare(minlex), want(minlex, minlex)},
		{"number and date titles", "1041\n" + bare(one) + "12.3.2024\n" + bare(two) + "INTERMEDIATE\n" + bare(three),
			want(one, two, three)},
		{"count over grids", "2\n" + gridOf(one+two, spaces, "0"), want(one, two)},
		{"Debian's", "% easy 1\n" + banded(one, " ? ? ? | ? ? ? | ? ? ?", ".", "-------+-------+-------"), want(one)},
		{"lists a row", gridOf(one, "[?, ?, ?, ?, ?, ?, ?, ?, ?]", "0"), want(one)},
		{"savetxt", gridOf(one, strings.ReplaceAll(spaces, "?", "?.000e+00"), "0"), want(one)},
		{"lines and grids", lines(one) + bare(two) + lines(three), want(one, two, three)},
		{"solution under", bare(one) + "\nSolution\n" + bare(oneSolved) + "\n" + bare(two) + "\n" + bare(twoSolved),
			want(one, two)},
		{"layout under", bare(jigsaw) + "\n" + bare(layout), want(jigsaw + " regions=" + layout)},
		{"4×4", gridOf(small, "?? ??", ".") + "\n" + gridOf(small, "? ? | ? ?", "0"), want(small, small)},
		{"tall boxes", strings.Join(rowsOf(six, "??|??|??\n??|??|??\n??|??|??\n", "."), "--+--+--\n"),
			want(six + " box=3x2")},
		{"16×16 with a sparse top", gridOf(sparseLarge, strings.Repeat("?", 16), "."), want(sparseLarge)},
		{"16×16 in groups", gridOf(large, "???? ???? ???? ????", "."), want(large)},
		{"16×16 in boxes", gridOf(large, "|"+strings.Repeat(" ? ? ? ? |", 4), "."), want(large)},

		{"sheet with a title", "Puzzle 1" + empty9 + empty9 + gridOf(one, commas, ""), want(one)},
		{"sheets apart", gridOf(one, commas, "") + empty9 + gridOf(three, commas, "") + empty9 +
			gridOf(two, commas, "") + empty9 + empty9, want(one, three, two)},
		{"sheet with margins", ",,,,,,,,,,,\n" + gridOf(one, wide, "") + ",,,,,,,,,,,\n", want(one)},
		{"small sheet with margins", gridOf(six, ",?,?,?,?,?,?,,,,", ""), want(six)},
		{"sheet, trailing comma", gridOf(three, commas+",", "") + gridOf(two, commas+",", "0"), want(three, two)},
		{"sheet, semicolons", gridOf(one, strings.ReplaceAll(strings.ReplaceAll(commas, ",", ";"), "?", "?,0"), "0"),
			want(one)},
		{"sheet, quoted", gridOf(three, strings.ReplaceAll(commas, "?", `"?"`), ""), want(three)},
		{"sheet, lettered", "A,B,C,D,E,F,G,H,I\n" + gridOf(one, commas, "0"), want(one)},
		{"sheet, pandas header", "0,1,2,3,4,5,6,7,8\n" + gridOf(one, commas, "0"), want(one)},
		{"sheet, labels and a stray gap", ",0,1,2,3,4,5,6,7,8\n" +
			strings.Replace(gridOf(one, "#,"+commas, ""), "\n5,", "\n\n5,", 1), want(one)},
		{"sheet, labels and a clash", ",0,1,2,3,4,5,6,7,8\n" + gridOf("2"+one[1:], "#,"+commas, ""),
			want("2" + one[1:])},
		{"sheet, labels and an empty row", ",1,2,3,4,5,6,7,8,9\n" + gridOf(three, "#,"+commas, ""), want(three)},

		{"row missing", lines(oneRows[1:]...) + "\n" + bare(two),
			want("error: line 1: the grid that starts here ends after 8 of 9 rows", two)},
		{"row missing before a rule", lines(oneRows[1:]...) + "========\n" + bare(two),
			want("error: ends after 8 of 9 rows", two)},
		{"band missing", lines(oneRows[3:]...) + "\n" + bare(two), want("error: ends after 6 of 9 rows", two)},
		{"row missing in frames", lines(border) + lines(rowsOf(one, boxed, ".")[:3]...) + lines(border, "", border) +
			banded(two, boxed, ".", border) + border,
			want("error: ends after 3 of 9 rows", two)},
		{"row missing under a header", "|1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|\n" +
			gridOf(one[9:], "|?|?|?|?|?|?|?|?|?|", " "), want("error: ends after 8 of 9 rows")},
		{"side by side", gridOf(one+two, spaces+"   "+spaces, "."), want("error: side by side")},
		{"comma too many", "," + gridOf(one, commas, ""), want("error: row 1 has 10 cells")},
		{"row too many", bare(one) + lines(oneRows[8], "") + bare(two),
			want(one, "error: line 10: found 9 cells and no more rows", two)},
		{"first row short", bare(one)[1:] + bare(two), want("error: line 1: row 1 has 8 cells", two)},
		{"bad cell", strings.Replace(bare(one), "94", "9?", 1) + bare(two), want(`error: line 2: r2c3 is "?"`, two)},
		{"number too large", strings.Replace(gridOf(one, spaces, "0"), "9", "12", 1), want(`error: r1c7 is "12"`)},
		{"word in a sheet", strings.Replace(gridOf(one, commas, ""), "9", "#N/A", 1), want(`error: r1c7 is "#N/A"`)},
		{"error in a first cell", "#REF!" + gridOf(one, commas, ""), want(`error: r1c1 is "#REF!"`)},
		{"layout cannot be told", "Title" + empty9 + empty9 + "1" + empty9 + strings.Repeat(empty9, 6) + ",,,,,,,,9\n" +
			empty9, want("error: write 0 in its top left")},
	}
}

func TestGrids(t *testing.T) { runCases(t, gridCases()) }

func tableCases() []readCase {
	header, row1, row2 := "id,puzzle,solution", "1,"+one+","+oneSolved, "2,"+two+","+twoSolved
	names := func(pattern string) string { return strings.Join(rowsOf(strings.Repeat(".", 81), pattern, ""), ",") }
	return []readCase{
		{"title rows", lines("Sudoku,,", "Exported: 2024-03-09", "", header, row1, ",,", "# note", row2, ",,"),
			want(one, two)},
		{"sep line", strings.ReplaceAll(lines("sep=,", header, row1, row2), ",", ";"), want(one, two)},
		{"joined files", lines(header, row1, "\ufeff"+header, row2, "Solution,Puzzle", oneSolved+","+one),
			want(one, two, one)},
		{"unknown names", lines("x,y", oneSolved+","+one, twoSolved+","+two), want(one, two)},
		{"the name is a number", lines("Puzzle,Grid", "1,"+one, "2,"+two), want(one, two)},
		{"R's row names", lines("puzzle,solution", row1, row2), want(one, two)},
		{"no header", lines(row1, row2, three), want(one, two, three)},
		{"NumPy's header", lines("# puzzle,solution", one+","+oneSolved), want(one)},
		{"spaces", lines("ID , Puzzle ", "1 , "+one+" ", `2, "`+two+`"`), want(one, two)},
		{"kept as text", lines("puzzle", `="`+zeros(one)+`"`, "'"+zeros(two)), want(one, two)},
		{"notes on lines", lines("note,puzzle", "\"a \"\"b\"\",\nc\","+one, "d,"+two), want(one, two)},
		{"grids in cells", lines("id,puzzle", "1,\""+bare(one)+"\"", "2,\""+nested(two, "0")+"\""), want(one, two)},
		{"a field a cell", lines(names("c#?"), spread(one, "0", ",")), want(one)},
		{"a field a cell, indexed", lines(","+names("#?"), "0,"+spread(one, "0", ",")), want(one)},
		{"a field a cell, with solutions", lines(spread(one+oneSolved, "0", ",")), want(one)},
		{"other people's columns", lines("puzzle,state,box,rules", one+",new,12,classic"), want(one)},
		{"our rating", lines("puzzle,status,solution,er", one+",unique,,1.5"), want(one)},

		{"first puzzle missing", lines(header, "1,,"+oneSolved, row2), want("error: line 2: the puzzle is empty", two)},
		{"all missing", lines(header, "1,,", row2), want("error: line 2: the puzzle is empty", two)},
		{"total row", lines(header, row1, "Total,2,"), want(one, `error: column 2 holds "2"`)},
		{"short row", lines(header, row1, one+","+oneSolved),
			want(one, "error: line 3: the row has 2 fields and the header has 3")},
		{"rows run together", lines(header, row1+row2), want("error: run together")},
		{"open quote", lines("note,puzzle", `"a,`+one, `b,`+two, `"c",`+three),
			want("error: line 2: a quotation mark is not closed", two, three)},
		{"zeros that do not fit", lines("puzzle,solution", zeros(one)[3:]+","+twoSolved),
			want("error: found 78 digits")},
		{"only a header", lines(header), want("error: no puzzles found")},
		{"a field a cell, with a title", lines("Title"+strings.Repeat(",", 80), strings.Repeat(",", 80),
			spread(one, "0", ","), strings.Repeat(",", 80)), want(one)},
		{"a field too many", lines("7," + spread(one, "0", ",")), want("error: found 82 cells")},
	}
}

func TestTables(t *testing.T) { runCases(t, tableCases()) }

func literalCases() []readCase {
	object := func(puzzle string) string { return `{"id":1,"puzzle":"` + puzzle + `"}` }
	quotedRows := func(puzzle string) string {
		return "[" + strings.Join(rowsOf(puzzle, `"?????????"`, "."), ",") +
			"]"
	}
	return []readCase{
		{"array of objects", "[" + object(one) + ",\n" + object(two) + ",]", want(one, two)},
		{"wrapped", `{"count":2,"tags":[1,2,3,4],"meta":{"v":1},"puzzles":[` + object(one) + "," + object(two) +
			`],"next":null}`, want(one, two)},
		{"strings", `["` + one + `", "` + two + `"]`, want(one, two)},
		{"array of grids", "[" + nested(one, "0") + "," + nested(two, "null") + "]", want(one, two)},
		{"strings for cells", "[" + strings.Join(rowsOf(one, "["+strings.ReplaceAll(commas, "?", `"?"`)+"]", "."),
			",") + "]", want(one)},
		{"strings for rows", quotedRows(one) + "\n" + `{"board":` + quotedRows(two) + "}", want(one, two)},
		{"solution first", `{"solution":` + nested(oneSolved, "") + `,"grid":` + nested(one, "0") + "}", want(one)},
		{"unknown keys", `{"newboard":{"grids":[{"value":` + nested(one, "0") + `,"solution":` + nested(oneSolved, "") +
			"}]}}", want(one)},
		{"a key each", `{"easy":"` + one + `","hard":"` + two + `"}`, want(one, two)},
		{"columns", `{"puzzle":{"0":"` + one + `","1":"` + two + `"},"solution":{"0":"` + oneSolved + `","1":"` +
			twoSolved + `"}}`, want(one, two)},
		{"tuples", `[[1,"` + one + `","` + oneSolved + `"],[2,"` + two + `","` + twoSolved + `"]]`, want(one, two)},
		{"a long number is no puzzle", `{"puzzle":"` + one + `","space":"` + strings.Repeat("12", 48) + `"}`,
			want(one)},
		{"steps are not puzzles", `{"puzzle":"` + one + `","status":"unique","steps":[{"grid":"` + two + `"},{"n":1}]}`,
			want(one)},
		{"lines in a string", `{"puzzle":"` + strings.ReplaceAll(bare(one), "\n", `\n`) + `"}`, want(one)},
		{"Python", "puzzles = [\n  {'Puzzle': '" + one + "'},  # it's easy\n  {'Puzzle': " + nested(two, "None") +
			"},\n]\n", want(one, two)},
		{"NumPy", "[" + strings.Join(rowsOf(one, "["+spaces+"]", "0"), "\n ") + "]\n", want(one)},
		{"NumPy's floats", "array([" + strings.Join(rowsOf(one, "["+strings.ReplaceAll(commas, "?", "?.")+"]", "0"),
			",\n") + "], dtype=float32)\n", want(one)},
		{"Java", "int[][] b = new int[][] { // 9 by 9\n" + gridOf(one, "{"+commas+"},", "0") + "};\n", want(one)},
		{"flat C", "char g[81] = {\n" + gridOf(one, commas+",", "0") + "};\n", want(one)},
		{"small", "[" + spread(small, "0", ",") + "]\n[" + spread(sparseSmall, "0", ",") + "]\n" + object(sparseSmall),
			want(small, sparseSmall, sparseSmall)},
		{"regions", `{"puzzle":"` + jigsaw + `","regions":"` + layout + `","rules":["diagonal"]}`,
			want(jigsaw + " regions=" + layout + " rules=diagonal")},
		{"fenced", lines("```json", object(one), "```"), want(one)},

		{"cut line", lines(object(one), object(two)[:50], object(three)),
			want(one, "error: line 2: a string is not closed", three)},
		{"open line", lines(object(one), strings.TrimSuffix(object(two), "}"), object(three)),
			want(one, "error: line 2: the line ends before", three)},
		{"no puzzle", lines(`{"id":1}`, `{"puzzle":null}`, `{"puzzle":"abc"}`, object(one)),
			want("error: no puzzle", "error: no puzzle", "error: found 3 cells", one)},
		{"bad string", `["abc","` + one + `","` + two[1:] + `",""]`,
			want("error: found 3 cells", one, "error: found 80 cells", "error: empty")},
		{"cut document", "[\n" + object(one) + ",\n", want(one, "error: the input ends before")},
		{"ragged", strings.Replace(nested(one, "0"), "[0,", "[", 1), want("error: row 1 has 8 cells")},
		{"row missing", "[" + nested(one, "0")[21:], want("error: the array has 8 rows")},
		{"flat and short", "[" + spread(one[1:], "0", ",") + "]", want("error: found 80 cells")},
		{"bad cell", strings.Replace(nested(one, "0"), "9", "true", 1), want(`error: r1c7 is "true"`)},
		{"counted from 0", strings.ReplaceAll(nested(one, "-1"), "9", "0"), want("error: give the alphabet 0-8")},
		{"a number", `{"puzzle":3.020600900305001e+78}`, want("error: scientific notation")},
		{"too many cells", "[" + strings.Repeat("1,", 5000) + "]", want("error: more than 1000 items")},
		{"too many rows", "[" + strings.Repeat("[1,2,3,4],", 5000) + "]", want("error: more than 1000 items")},
		{"too deep", strings.Repeat("[", 65) + "\n" + one, want("error: 64 levels", one)},
		{"as deep as can be", strings.Repeat("[", 62) + nested(one, "0") + strings.Repeat("]", 62), want(one)},

		{"1gsudoku", `<?xml version="1.0"?><sudokus><sudoku data="` + zeros(one) + `"/></sudokus>`, want(one)},
		{"bad game", `<opensudoku><game data="12"/><game data="version: 7&#10;1|0|1"/><game data="` + one +
			`"/></opensudoku>`, want("error: found 2 cells", "error: version 7", one)},
		{"cut XML", "<opensudoku>\n<game data=\"" + one + "\"/>\n<game", want(one, "error: line 3: the XML is broken")},
		{"deep XML", "<opensudoku>" + strings.Repeat("<a>", 64), want("error: 64 levels")},
		{"other XML", `<?xml version="1.0"?><svg/>`, want("error: no puzzles found")},
	}
}

func TestDocuments(t *testing.T) { runCases(t, literalCases()) }

func TestOptions(t *testing.T) {
	hex, _ := format.ParseAlphabet("0-8")
	word, _ := format.ParseAlphabet("wordplays")
	four, _ := format.ParseAlphabet("WORD")
	inWords := strings.NewReplacer("1", "W", "2", "O", "3", "R", "4", "D", "5", "P", "6", "L", "7", "A", "8", "Y", "9",
		"S").Replace(one)
	table := lines("a,b", one+","+two)
	for _, c := range []struct {
		readCase
		format   format.Format
		column   string
		alphabet format.Alphabet
	}{
		{readCase: readCase{"column by name", table, want(two)}, column: "B"},
		{readCase: readCase{"column by number", table, want(two)}, column: "2"},
		{readCase: readCase{"column without a header", lines(one + "," + two), want(two)}, column: "2"},
		{readCase: readCase{"column of solutions", lines("puzzle,solution", one+","+oneSolved), want(oneSolved)},
			column: "solution"},
		{readCase: readCase{"no such column", table, want(`error: there is no column "c": the columns are ["a" "b"]`)},
			column: "c"},
		{readCase: readCase{"key", `{"puzzle":"` + one + `","b":"` + two + `"}`, want(two)}, column: "b"},
		{readCase: readCase{"strict lines", lines("Title", one), want("error: line 1", one)}, format: format.Line},
		{readCase: readCase{"not JSON", lines(one), want("error: line 1")}, format: format.JSON},
		{readCase: readCase{"sheet as CSV", gridOf(one, commas, ""), want(one)}, format: format.CSV},
		{readCase: readCase{"one pair", lines(one, oneSolved), want(one)}, format: format.Pairs},
		{readCase: readCase{"loose", "a" + one[:30] + "\n|" + one[30:] + two + "12",
			want(one, two, "error: after 2 of 81")}, format: format.Loose},
		{readCase: readCase{"unknown format", one, want("error: unknown format")}, format: "doc"},
		{readCase: readCase{"from 0", lines("0" + strings.Repeat(".", 80)),
			want("0" + strings.Repeat(".", 80) + " alphabet=0-8")}, alphabet: hex},
		{readCase: readCase{"own letters, small", "WO..RD.....W...O", want("WO..RD.....W...O alphabet=WORD")},
			alphabet: four},
		{readCase: readCase{"own letters", lines(inWords) + bare(inWords),
			want(inWords+" alphabet=WORDPLAYS", inWords+" alphabet=WORDPLAYS")}, alphabet: word},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := format.NewReader(strings.NewReader(c.text))
			r.Format, r.Column, r.Alphabet = c.format, c.column, c.alphabet
			checkOutcomes(t, drain(r), c.want)
		})
	}
}
