package format_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/format"
)

// proper returns different puzzles that have one solution each, and those solutions.
func proper(random *rand.Rand, count int) (puzzles, solutions []string) {
	for i := range count {
		digits, bands, isTurned := random.Perm(9), random.Perm(3), random.IntN(2) == 0
		disguise := func(grid string) string {
			cells := make([]byte, 81)
			for cell := range cells {
				row, col := bands[cell/27]*3+cell/9%3, cell%9
				if isTurned {
					row, col = col, row
				}
				if cells[cell] = grid[row*9+col]; cells[cell] != '.' {
					cells[cell] = byte('1' + digits[cells[cell]-'1'])
				}
			}
			return string(cells)
		}
		puzzles = append(puzzles, disguise([]string{one, two}[i%2]))
		solutions = append(solutions, disguise([]string{oneSolved, twoSolved}[i%2]))
	}
	return puzzles, solutions
}

// container is a kind of file. Its item writes a record, in which {n} is its number,
// {p} its puzzle and {s} its solution.
type container struct {
	head, item, joint, tail string
	pack                    func(string) string
}

func (c container) file(items []string) string {
	text := c.head + strings.Join(items, cmp.Or(c.joint, "\n")) + cmp.Or(c.tail, "\n")
	if c.pack != nil {
		return c.pack(text)
	}
	return text
}

func (c container) items(puzzles, solutions []string) (items []string) {
	for i, puzzle := range puzzles {
		items = append(items, strings.NewReplacer("{n}", strconv.Itoa(i+1), "{p}", puzzle, "{s}",
			solutions[i]).Replace(c.item))
	}
	return items
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	io.WriteString(w, text)
	w.Close()
	return packed.String()
}

// asWorkbook makes a workbook of CSV that has no quotes.
func asWorkbook(text string) string {
	var file bytes.Buffer
	w := format.NewWriter(&file, format.XLSX)
	rows := strings.Split(strings.TrimSpace(text), "\n")
	for _, row := range rows[1:] {
		var fields []format.Field
		for i, name := range strings.Split(rows[0], ",") {
			fields = append(fields, format.Field{Name: name, Text: append(strings.Split(row, ","), "", "")[i]})
		}
		w.WriteRow(format.Record{}, fields...)
	}
	w.Close()
	return file.String()
}

var containers = map[string]container{
	"lines":          {item: "{p}"},
	"titled lines":   {head: "Puzzle list\n", item: "Puzzle {n} {p}"},
	"rated lines":    {item: "{p} 1.5 easy"},
	"CSV":            {head: "id,puzzle,solution\n", item: "{n},{p},{s}"},
	"gzip":           {head: "id,puzzle,solution\n", item: "{n},{p},{s}", pack: gzipped},
	"workbook":       {head: "id,puzzle,solution\n", item: "{n},{p},{s}", pack: asWorkbook},
	"odd workbook":   {head: "id,foo,level\n", item: "{n},{p},easy", pack: asWorkbook},
	"TSV":            {head: "quiz\tanswer\n", item: "{p}\t{s}"},
	"odd names":      {head: "id;foo;level\n", item: "{n};{p};easy"},
	"odd name":       {head: "foo,solution\n", item: "{p},{s}"},
	"no header":      {item: "{n},{p},{s}"},
	"no header, ids": {item: "{n},{p},hard"},
	"quoted lines":   {head: "note,puzzle\n", item: "\"a\nb\",{p}"},
	"JSON Lines":     {item: `{"id":{n},"puzzle":"{p}","solution":"{s}"}`},
	"JSON list":      {head: "[\n", item: `{"id":{n},"puzzle":"{p}"}`, joint: ",\n", tail: "\n]\n"},
	"indented JSON":  {head: "[\n", item: " {\n  \"id\": {n},\n  \"puzzle\": \"{p}\"\n }", joint: ",\n", tail: "\n]\n"},
	"wrapped JSON":   {head: "{\"v\":1,\"data\":[\n", item: `{"id":{n},"puzzle":"{p}"}`, joint: ",\n", tail: "\n]}"},
	"JSON by index":  {head: "{", item: `"{n}":{"puzzle":"{p}","solution":"{s}"}`, joint: ",", tail: "}"},
	"JSON strings":   {head: "[", item: `"{p}"`, joint: ",", tail: "]"},
	"JSON column":    {head: `{"puzzles":[`, item: `"{p}"`, joint: ",", tail: "]}"},
	"pandas column":  {head: `{"puzzle":{`, item: `"{n}":"{p}"`, joint: ",", tail: "}}"},
	"JSON tuples":    {head: "[", item: `[{n},"{p}","{s}"]`, joint: ",", tail: "]"},
	"pandas split":   {head: `{"columns":["id","puzzle"],"data":[`, item: `[{n},"{p}"]`, joint: ",", tail: "]}"},
	"OpenSudoku":     {head: "<opensudoku>\n", item: `<game data="{p}"/>`, tail: "\n</opensudoku>\n"},
	"HoDoKu":         {item: ":0000:x:{p}:::"},
}

// checkOneInvalid holds a file to an error for one record, and the right puzzles for the rest.
func checkOneInvalid(t *testing.T, name, text string, puzzles []string, damaged int) {
	t.Helper()
	got := readText(text)
	isRight := len(got) == len(puzzles)
	for i := 0; isRight && i < len(got); i++ {
		_, isBad := errors.AsType[*format.RecordError](got[i].err)
		isRight = i == damaged && isBad || i != damaged && got[i].String() == puzzles[i]
	}
	if !isRight {
		t.Fatalf("%s, in record %d of\n%.2000s\ngave\n%s", name, damaged+1, text, listing(got))
	}
}

func TestOneDamagedRecordIsOneInvalid(t *testing.T) {
	for name, c := range containers {
		t.Run(name, func(t *testing.T) {
			for seed := range rounds(12) {
				random := rand.New(rand.NewPCG(uint64(seed), 1))
				puzzles, solutions := proper(random, 4)
				checkOneInvalid(t, "nothing", c.file(c.items(puzzles, solutions)), puzzles, -1)
				at, cell := seed%2*random.IntN(4), 37+random.IntN(26) // no square but 49, which is no size
				puzzle := puzzles[at]
				for damage, text := range map[string]string{
					"a letter": puzzle[:cell] + "l" + puzzle[cell+1:], "a lost cell": puzzle[:cell] + puzzle[cell+1:],
					"a new cell": puzzle[:cell] + "5" + puzzle[cell:], "a cut": puzzle[:cell|2],
					"a deep cut": puzzle[:20], "a gap": "",
				} {
					if text == "" && !strings.ContainsAny(c.item, ",;\t:\"") {
						continue // nothing is left that shows a record
					}
					damaged := slices.Clone(puzzles)
					damaged[at] = text
					checkOneInvalid(t, damage, c.file(c.items(damaged, solutions)), puzzles, at)
				}
				if !strings.HasSuffix(cmp.Or(c.joint, "\n"), "\n") || name == "indented JSON" {
					continue
				}
				items := c.items(puzzles, solutions)
				items[at] = items[at][:strings.Index(items[at], puzzle)+cell|2]
				checkOneInvalid(t, "a cut line", c.file(items), puzzles, at)
			}
		})
	}
}

func TestAGapInALineIsNamed(t *testing.T) {
	puzzle := strings.ReplaceAll(one, "9", ".") // so that 64 of its cells would pass for 8×8
	for at := 1; at < 80; at++ {
		for _, gap := range []string{" ", "\t", ",", ";"} {
			for _, rest := range []string{puzzle[at:], puzzle[at+1:]} {
				named := fmt.Sprintf("error: character %d: a gap", at+1)
				checkOutcomes(t, readText(lines(puzzle[:at]+gap+rest, two)), want(named, two))
				checkOutcomes(t, readText(lines(two, puzzle[:at]+gap+rest, two)), want(two, named, two))
			}
		}
	}
	eight := "12" + strings.Repeat(".", 62)
	checkOutcomes(t, readText(lines("1703980812.345678,"+eight, eight+" 1703980812345678")), want(eight, eight))
}

func triplesOf(puzzle, pattern string) (texts []string) {
	for cell, digit := range puzzle {
		if digit != '.' {
			texts = append(texts, fmt.Sprintf(pattern, cell/9+1, cell%9+1, digit))
		}
	}
	return texts
}

func TestOneDamagedGridIsOneInvalid(t *testing.T) {
	written := func(f format.Format) func(string) string {
		return func(puzzle string) string {
			text, _, _ := write(f, []format.Record{readText(puzzle)[0].Record})
			return text
		}
	}
	for name, draw := range map[string]func(string) string{
		"grid": written(format.Grid), "rows": written(format.Rows), "ss": written(format.SS),
		"sdx":     written(format.SDX),
		"sheet":   func(p string) string { return gridOf(p, commas, "0") },
		"titled":  func(p string) string { return "Grid 01\n" + bare(zeros(p)) },
		"framed":  func(p string) string { return lines(border) + banded(p, boxed, ".", border) + lines(border) },
		"spaces":  func(p string) string { return gridOf(p, "?????????", " ") },
		"triples": func(p string) string { return lines(triplesOf(p, "%d %d %c")...) },
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range rounds(18) {
				random := rand.New(rand.NewPCG(uint64(seed), 2))
				puzzles, _ := proper(random, 3)
				at := seed % 3
				rows := strings.SplitAfter(draw(puzzles[at]), "\n")
				row := random.IntN(len(rows))
				for !strings.ContainsAny(rows[row], "123456789") || rows[row][0] == 'G' {
					row = (row + 1) % len(rows)
				}
				text, digit := rows[row], strings.IndexAny(rows[row], "123456789")
				damages := map[string]string{"a sign": text[:digit] + "$" + text[digit+1:]}
				if name != "triples" { // where a line less is a given less
					damages["a lost row"] = ""
				}
				if isLast := !strings.ContainsAny(strings.Join(rows[row+1:], ""), "123456789"); name != "triples" &&
					!isLast {
					damages["a row twice"] = text + text
				}
				for damage, text := range damages {
					var grids []string
					for _, puzzle := range puzzles {
						grids = append(grids, draw(puzzle))
					}
					grids[at] = strings.Join(rows[:row], "") + text + strings.Join(rows[row+1:], "")
					checkOneInvalid(t, damage, strings.Join(grids, "\n"), puzzles, at)
				}
			}
		})
	}
}

func TestBrokenXMLCostsOneRecord(t *testing.T) {
	c := container{
		head: `<?xml version="1.0" encoding="windows-1251"?>` + "\n<opensudoku><folder name=\"\xd1\">\n",
		item: `<game data="{p}" note="` + "\xf3" + `{n}"/>`, tail: "\n</folder></opensudoku>\n",
	}
	puzzles, solutions := proper(rand.New(rand.NewPCG(6, 6)), 3)
	for _, c.joint = range []string{"\n", " "} {
		for at := range puzzles {
			for _, damage := range [][2]string{
				{`"/>`, "/>"}, {"/>", ""}, {"<", ""}, {`data="`, "data="}, {`note="`, `note="a<b`},
				{`note="`, `note="R&D`}, {"=", " "},
			} {
				items := c.items(puzzles, solutions)
				items[at] = strings.Replace(items[at], damage[0], damage[1], 1)
				checkOneInvalid(t, damage[1], c.file(items), puzzles, at)
				if got := readText(c.file(items)); at < 2 && got[2].Title != "у3" {
					t.Errorf("after %q the title is %q", items[at], got[2].Title)
				}
			}
		}
	}
}

// Where nothing parts the grids, only the puzzles themselves show where each starts.
func TestARowLostOrGainedAmongUnpartedGrids(t *testing.T) {
	for name, draw := range map[string]func(string) string{
		"bare": bare, "zeros": func(p string) string { return gridOf(p, spaces, "0") },
		"sheet":  func(p string) string { return gridOf(p, commas, "0") },
		"bands":  func(p string) string { return banded(p, "???|???|???", ".", "-----------") },
		"framed": func(p string) string { return banded(p, boxed, ".", border) + lines(border) },
		"spaces": func(p string) string { return gridOf(p, "?????????", " ") },
	} {
		t.Run(name, func(t *testing.T) {
			exact, tries := 0, rounds(60)
			for seed := range tries {
				random := rand.New(rand.NewPCG(uint64(seed), 7))
				puzzles, _ := proper(random, 7)
				var grids []string
				for _, puzzle := range puzzles {
					grids = append(grids, draw(puzzle))
				}
				at, stray := random.IntN(6), strings.SplitAfter(grids[6], "\n")[0]
				rows := strings.SplitAfter(grids[at], "\n")
				row := random.IntN(len(rows) - 1)
				for strings.Contains(rows[row], "--") {
					row--
				}
				rows[row] = []string{"", rows[row] + rows[row], stray + rows[row]}[seed%3]
				grids[at] = strings.Join(rows, "")
				text := strings.Join(grids[:6], "")
				if checkNoSilentMisreading(t, text, readText(text), puzzles[:6]) {
					exact++
				}
				checkNoSilentMisreading(t, text, drain(format.NewReader(&trickle{text, random})), puzzles)
			}
			if exact < tries*9/10 {
				t.Errorf("only %d of %d files gave one error and five puzzles", exact, tries)
			}
		})
	}
}

// checkNoSilentMisreading wants an error, and that to cast doubt on any record that is none
// of the puzzles. It reports whether all but one of them were read, and nothing else.
func checkNoSilentMisreading(t *testing.T, text string, got []outcome, puzzles []string) bool {
	t.Helper()
	doubted, right, errs := math.MaxInt, 0, 0
	for _, o := range slices.Backward(got) {
		switch {
		case o.err != nil:
			errs++
			if _, from, ok := strings.Cut(o.err.Error(), "the answers from line "); ok {
				fmt.Sscan(from, &doubted)
			}
		case slices.Contains(puzzles, o.String()):
			right++
		case o.Line < doubted:
			t.Fatalf("line %d was misread without a word in\n%s\nwhich gave\n%s", o.Line, text, listing(got))
		}
	}
	if errs == 0 {
		t.Fatalf("no damage was found in\n%s", text)
	}
	return errs == 1 && right >= len(puzzles)-1 && len(got) == right+1
}

// Puzzles with several solutions, or none, are no sign of damage.
func TestUnpartedGridsMayBeImproper(t *testing.T) {
	for seed := range rounds(30) {
		random := rand.New(rand.NewPCG(uint64(seed), 8))
		puzzles, _ := proper(random, 8)
		text := ""
		for i, puzzle := range puzzles {
			cell := random.IntN(70)
			puzzles[i] = puzzle[:cell] + []string{"...........", "1...1......", puzzle[cell:][:11]}[random.IntN(3)] +
				puzzle[cell+11:]
			text += bare(puzzles[i])
		}
		checkOneInvalid(t, "nothing", text, puzzles, -1)
	}
}

// trickle gives a text in pieces, as a pipe may.
type trickle struct {
	text   string
	random *rand.Rand
}

func (t *trickle) Read(p []byte) (int, error) {
	if t.text == "" {
		return 0, io.EOF
	}
	n := copy(p, t.text[:min(len(t.text), 1+t.random.IntN(150))])
	t.text = t.text[n:]
	return n, nil
}

// verdictsOf lists all that a command's answers depend on.
func verdictsOf(all []outcome) (text string) {
	for _, o := range all {
		text += fmt.Sprintln(o.Line, o, o.Solution, o.SolutionErr, o.Entries, o.Marks)
	}
	return text
}

func TestTimingChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	files := caseFiles(t)
	for name, c := range containers {
		puzzles, solutions := proper(random, 4)
		puzzles[random.IntN(4)] = one[:50]
		files[name] = c.file(c.items(puzzles, solutions))
	}
	for name, text := range files {
		want := verdictsOf(readText(text))
		for range rounds(6) {
			if got := verdictsOf(drain(format.NewReader(&trickle{text, random}))); got != want {
				t.Fatalf("%s in pieces gave\n%sand at once\n%s", name, got, want)
			}
		}
	}
}

// A record's answer cannot wait for parts of it that may never come.
func TestLatePartsAreReported(t *testing.T) {
	numbered := strings.Map(func(r rune) rune { return r - 'A' + '1' }, layout)
	random := rand.New(rand.NewPCG(4, 4))
	for name, text := range map[string]string{
		"layout": lines(jigsaw, layout, jigsaw, layout), "numbered layout": lines(jigsaw, numbered),
		"layout grid": bare(jigsaw) + "\n" + bare(numbered), "solution grid": bare(one) + "\n" + bare(oneSolved),
		"solutions": lines(one, oneSolved, two, twoSolved),
	} {
		want, differed := verdictsOf(readText(text)), 0
		for range 20 {
			r := format.NewReader(&trickle{text, random})
			said := ""
			r.Warn = func(_ int, text string) { said += text }
			if got := verdictsOf(drain(r)); got != want {
				differed++
				if !strings.Contains(said+got, "--from pairs") {
					t.Fatalf("%s in pieces gave, without a word,\n%s", name, got)
				}
			}
			r = format.NewReader(&trickle{text, random})
			r.Format = format.Pairs
			if got := verdictsOf(drain(r)); got != want {
				t.Fatalf("%s as pairs gave\n%s", name, got)
			}
		}
		if differed == 0 {
			t.Errorf("%s never came late", name)
		}
	}
}

// soloCopy draws a jigsaw as Solo copies it to the clipboard.
func soloCopy(puzzle string, regions []int) (text string) {
	differ := func(a, b int) bool { return regions[a] != regions[b] }
	choose := func(isWall bool, wall, open string) string { return map[bool]string{true: wall, false: open}[isWall] }
	for row := range 9 {
		var cells, under string
		for cell := row * 9; cell < row*9+9; cell++ {
			cells += puzzle[cell : cell+1]
			isLeft := row < 8 && differ(cell, cell+9)
			under += choose(isLeft, "-", " ")
			if cell%9 == 8 {
				break
			}
			cells += choose(differ(cell, cell+1), " | ", "   ")
			if row < 8 {
				isRight, isUpright := differ(cell+1, cell+10), differ(cell, cell+1) || differ(cell+9, cell+10)
				joint := choose(isUpright, choose(isLeft || isRight, "+", "|"), choose(isLeft, "-", " "))
				under += choose(isLeft, "-", " ") + joint + choose(isRight, "-", " ")
			}
		}
		text += cells + "\n" + choose(row < 8, under+"\n", "")
	}
	return text
}

func TestJigsawsCopiedFromSolo(t *testing.T) {
	for seed := range rounds(60) {
		random := rand.New(rand.NewPCG(uint64(seed), 5))
		classic, _ := sudoku.NewRules(9)
		regions := classic.Regions()
		for range 3000 { // two cells change regions, if these stay whole
			a, b := random.IntN(81), random.IntN(81)
			regions[a], regions[b] = regions[b], regions[a]
			if !areWhole(regions) {
				regions[a], regions[b] = regions[b], regions[a]
			}
		}
		rules, _ := sudoku.NewRules(9, sudoku.Regions(regions))
		text := soloCopy(one, regions)
		if seed%2 == 1 {
			text = regexp.MustCompile(" +\n").ReplaceAllString(text, "\n")
		}
		got := readText(text)
		if read, _ := got[0].Puzzle.ResolveRules(); len(got) != 1 || !read.Equal(rules) ||
			got[0].Puzzle.Givens.String() != one {
			t.Fatalf("%sgave\n%s", text, listing(got))
		}
	}
}

func areWhole(regions []int) bool {
	var isSeen [81]bool
	var visit func(cell, region int)
	visit = func(cell, region int) {
		if cell < 0 || cell >= 81 || isSeen[cell] || regions[cell] != region {
			return
		}
		isSeen[cell] = true
		visit(cell-9, region)
		visit(cell+9, region)
		visit(cell-min(cell%9, 1), region)
		visit(cell+min(8-cell%9, 1), region)
	}
	for region := range 9 {
		visit(slices.Index(regions, region), region)
	}
	return !slices.Contains(isSeen[:], false)
}
