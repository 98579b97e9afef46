package draw

import (
	"bytes"
	"encoding/xml"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/draw/raster"
	"github.com/sudoku/sudoku/internal/draw/ink"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func empty(size int, constraints ...sudoku.Constraint) sudoku.Puzzle {
	return sudoku.Puzzle{Rules: must(sudoku.NewRules(size, constraints...))}
}

// render returns a function that gives the colour at a place, measured in cells.
func render(b Board) func(across, down float64) canvas.Color {
	picture := must(b.Picture())
	pixels := must(raster.Image(picture, raster.Typeface{}))
	cell := (picture.Width - 2*margin) / float64(b.Puzzle.Size())
	return func(across, down float64) canvas.Color {
		c := pixels.RGBAAt(int(margin+cell*across), int(margin+cell*down))
		return canvas.Color(c.R)<<16 | canvas.Color(c.G)<<8 | canvas.Color(c.B)
	}
}

type svgText struct {
	Text   string  `xml:",chardata"`
	X      float64 `xml:"x,attr"`
	Y      float64 `xml:"y,attr"`
	Size   float64 `xml:"font-size,attr"`
	Fill   string  `xml:"fill,attr"`
	Weight string  `xml:"font-weight,attr"`
}

// textsOf returns the texts of a picture, as an XML parser reads them.
func textsOf(t *testing.T, b Board) []svgText {
	t.Helper()
	var svg struct {
		Texts []svgText `xml:"text"`
	}
	if err := xml.Unmarshal(must(b.Picture()).SVG(), &svg); err != nil {
		t.Fatal(err)
	}
	return svg.Texts
}

func joined(texts []svgText) (all string) {
	for _, t := range texts {
		all += t.Text
	}
	return all
}

func TestBordersAreThickExactlyBetweenRegions(t *testing.T) {
	jigsaw := sudoku.Regions([]int{0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 1, 3, 2, 3, 3, 3})
	for _, p := range []sudoku.Puzzle{empty(4, jigsaw), empty(6), empty(6, sudoku.Boxes(3, 2))} {
		at, size, regions := render(Board{Puzzle: p}), p.Size(), p.Rules.Regions()
		beside := 1.5 * float64(size) / 450 // inside a thick line, and outside a thin one
		for cell, region := range regions {
			row, col := float64(cell/size), float64(cell%size)
			if cell%size > 0 && (at(col+beside, row+0.5) == canvas.Black) != (regions[cell-1] != region) {
				t.Errorf("%v: wrong line left of cell %d", p.Rules, cell)
			}
			if cell >= size && (at(col+0.5, row+beside) == canvas.Black) != (regions[cell-size] != region) {
				t.Errorf("%v: wrong line above cell %d", p.Rules, cell)
			}
		}
	}
}

func TestOnlyWhatARuleDrawsIsDrawn(t *testing.T) {
	at := render(Board{Puzzle: empty(9, sudoku.Diagonals(), sudoku.Windoku(),
		must(sudoku.ParseConstraint("disjoint")))})
	if at(0.5, 0.5) == canvas.White || at(8.5, 0.5) == canvas.White {
		t.Error("a diagonal is missing")
	}
	if window, between := at(2.5, 1.5), at(4.5, 1.5); window != ink.LightGrey || between != canvas.White {
		t.Errorf("a window is %06x, and the cell beside it %06x", window, between)
	}
}

func TestScatteredRegionsAreLettered(t *testing.T) {
	scattered := sudoku.Regions([]int{0, 1, 0, 1, 2, 3, 2, 3, 0, 1, 0, 1, 2, 3, 2, 3})
	for want, p := range map[string]sudoku.Puzzle{"": empty(4), "ababcdcdababcdcd": empty(4, scattered)} {
		if got := joined(textsOf(t, Board{Puzzle: p})); got != want {
			t.Errorf("%v: got %q, want %q", p.Rules, got, want)
		}
	}
}

func TestGameShowsGivensEntriesAndMarksApart(t *testing.T) {
	marks := make([][]int, 16)
	marks[0], marks[2] = []int{1}, []int{3, 4}
	b := Board{
		Puzzle:    sudoku.Puzzle{Givens: must(sudoku.ParseGrid("1... .... .... ...."))},
		Entries:   must(sudoku.ParseGrid(".2.. .... .... ....")),
		Marks:     must(sudoku.NewCandidates(marks)),
		Highlight: []sudoku.Cell{{Row: 3, Col: 1}},
	}
	texts := textsOf(t, b)
	if joined(texts) != "1234" || texts[0].Weight != "bold" || texts[1].Fill != "#0063a6" ||
		texts[2].Size >= texts[1].Size {
		t.Errorf("got %+v", texts)
	}
	if got := render(b)(1.5, 3.5); got != ink.PaleYellow {
		t.Errorf("the highlighted cell is %06x", got)
	}
	b.Candidates = true
	if got, want := joined(textsOf(t, b)), "12"+"3434"+"3434"+"12341234"+"234"+"134"; !strings.HasPrefix(got, want) {
		t.Errorf("with candidates got %s, want %s first", got, want)
	}
}

func TestPartsOfOtherSizesAreRefused(t *testing.T) {
	nine := sudoku.MustGrid(make([]uint8, 81))
	for _, b := range []Board{
		{},
		{Puzzle: empty(4), Entries: nine},
		{Puzzle: empty(4), Solution: nine},
		{Puzzle: empty(4), Highlight: []sudoku.Cell{{Row: 0, Col: 4}}},
		{Puzzle: empty(4), Width: -1},
	} {
		if _, err := b.Picture(); err == nil {
			t.Errorf("drew %+v", b)
		}
	}
}

func TestZeroHasNoSlash(t *testing.T) {
	zeros := must(sudoku.ParseGrid("1... .... .... ...."))
	for _, b := range []Board{{Puzzle: sudoku.Puzzle{Givens: zeros}}, {Puzzle: empty(4), Solution: zeros}} {
		b.Symbols = []string{"0", "1", "2", "3"}
		if at := render(b); at(0.5, 0.5) != canvas.White || at(0.37, 0.5) == canvas.White {
			t.Errorf("the zero of %+v is not a ring", b)
		}
	}
}

func TestLongTitlesAreShrunkAndThenCut(t *testing.T) {
	var sizes []float64
	for _, words := range []int{1, 9, 40} {
		title := strings.TrimSpace(strings.Repeat("word ", words))
		text := textsOf(t, Board{Puzzle: empty(4), Title: title})[0]
		if isCut := text.Text != title; isCut != (words == 40) || isCut != strings.HasSuffix(text.Text, "…") {
			t.Errorf("%q became %q", title, text.Text)
		}
		sizes = append(sizes, -text.Size)
	}
	if len(slices.Compact(sizes)) != 3 || !slices.IsSorted(sizes) {
		t.Errorf("the sizes do not fall: %v", sizes)
	}
}

func TestAccentsAreJoinedToTheirLetters(t *testing.T) {
	file := func(title string) []byte {
		return must(raster.PNG(must(Board{Puzzle: empty(4), Title: title, Width: 99}.Picture()), raster.Typeface{}))
	}
	if !bytes.Equal(file("Cafe\u0301"), file("Café")) {
		t.Error("the pictures differ")
	}
}

func FuzzTitleStaysText(f *testing.F) {
	f.Add("</text><script>'&'\x00\x1b\xff\uffff]]>")
	f.Fuzz(func(t *testing.T, title string) {
		texts := textsOf(t, Board{Puzzle: empty(4), Title: "<" + title})
		if len(texts) != 1 {
			t.Errorf("%q became %v", title, texts)
		}
	})
}

func TestSVGNeedsNoFonts(t *testing.T) {
	imports, err := exec.Command("go", "list", "-deps", ".").Output()
	if err != nil {
		t.Skipf("cannot run go list: %v", err)
	}
	if bytes.Contains(imports, []byte("golang.org/x/image/font")) {
		t.Error("the package imports fonts")
	}
}

func TestMarksKeepClearOfLabels(t *testing.T) {
	clues := []sudoku.Constraint{must(sudoku.ParseConstraint("cage=17:r1c1,r1c2,r1c3")),
		must(sudoku.ParseConstraint("allowed=1,2,7:r1c2"))}
	texts := textsOf(t, Board{Puzzle: empty(9, clues...), Candidates: true, NoNotes: true})
	for _, label := range texts[:2] {
		for _, mark := range texts[2:] {
			isBeside := math.Abs(mark.X-label.X) > 0.3*(mark.Size+label.Size*float64(len(label.Text)))
			if !isBeside && mark.Y > label.Y-0.72*label.Size && label.Y > mark.Y-0.72*mark.Size {
				t.Errorf("%+v overlaps %+v", mark, label)
			}
		}
	}
}

func TestCluesOutsideTheGridAreInThePicture(t *testing.T) {
	var clues []sudoku.Constraint
	for _, line := range []string{"r1c1-r1c9", "r2c9-r2c1", "r1c3-r9c3", "r9c4-r1c4"} {
		clues = append(clues, must(sudoku.ParseConstraint("x-sum=23:"+line)))
	}
	b := Board{Puzzle: empty(9, clues...), NoNotes: true}
	picture, texts := must(b.Picture()), textsOf(t, b)
	for _, text := range texts {
		if min(text.X, text.Y, picture.Width-text.X, picture.Height-text.Y) < margin {
			t.Errorf("%+v is at the edge of %g×%g", text, picture.Width, picture.Height)
		}
	}
	if len(texts) != 4 {
		t.Errorf("got %+v", texts)
	}
}

func TestAPictureTakesOtherFonts(t *testing.T) {
	picture := must(Board{Puzzle: empty(4), Title: "Bold", Width: 99}.Picture())
	in := func(regular, bold []byte) string {
		return string(must(raster.PNG(picture, must(raster.ParseTypeface(regular, bold)))))
	}
	if mono := in(gomono.TTF, nil); mono != in(goitalic.TTF, gomono.TTF) || mono == in(gomono.TTF, goitalic.TTF) {
		t.Error("the title is not set in the bold font, or without one in the regular")
	}
	for _, files := range [][2][]byte{{nil, nil}, {gomono.TTF, gomono.TTF[:500]}} {
		if _, err := raster.ParseTypeface(files[0], files[1]); err == nil {
			t.Error("took a font that is not whole")
		}
	}
}
