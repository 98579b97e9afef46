package typeset

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/canon"
	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/draw/typeface"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newPuzzle returns a classic puzzle and its solution, under rules that they need not obey.
func newPuzzle(t *testing.T, tags ...string) Puzzle {
	p := Puzzle{Puzzle: sudoku.Puzzle{Givens: must(sudoku.ParseGrid(corpus.Top1))}, Level: explain.Diabolical}
	if err := p.solve(t.Context()); err != nil {
		t.Fatal(err)
	}
	var constraints []sudoku.Constraint
	for _, tag := range tags {
		constraints = append(constraints, must(sudoku.ParseConstraint(tag)))
	}
	p.Rules = must(sudoku.NewRules(9, constraints...))
	return p
}

// proof is a canvas that keeps what is on a page.
type proof struct {
	typeface.Typeface
	texts    []placedText
	points   []canvas.Point // of all its ink
	thinnest float64
}

type placedText struct {
	text string
	size float64
	box  canvas.Box
}

func (p *proof) Fill(path canvas.Path, _ canvas.Color) { p.trace(path, 0) }

func (p *proof) Stroke(path canvas.Path, pen canvas.Pen) {
	p.thinnest = min(p.thinnest, pen.Width)
	if pen.Cap == canvas.Butt {
		pen.Width = 0
	}
	p.trace(path, pen.Width/2)
}

func (p *proof) trace(path canvas.Path, reach float64) {
	for _, s := range path {
		if box := (canvas.Box{X: s.To.X, Y: s.To.Y}).Inset(-reach); s.Verb != canvas.Close {
			p.points = append(p.points, box.At(0, 0), box.At(1, 1))
		}
	}
}

func (p *proof) Text(at canvas.Point, text string, font canvas.Font) {
	width := p.TextWidth(text, font)
	box := canvas.Box{X: at.X - float64(font.Align)*width, Y: at.Y - 0.36*font.Size, W: width, H: 0.72 * font.Size}
	p.texts, p.points = append(p.texts, placedText{text, font.Size, box}), append(p.points, box.At(0, 0), box.At(1, 1))
}

func proofOf(s *setter, number int) *proof {
	p := &proof{thinnest: math.Inf(1)}
	s.paintPage(p, s.pages[number-1], number)
	return p
}

func overlap(a, b canvas.Box) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

func inspect(t *testing.T, s *setter) {
	t.Helper()
	for number := 1; number <= len(s.pages); number++ {
		page, live := proofOf(s, number), s.liveArea(number).Inset(-0.01)
		if page.thinnest < MinLineWeight {
			t.Errorf("page %d has a line of %g points", number, page.thinnest)
		}
		isOutside := func(p canvas.Point) bool { return !overlap(canvas.Box{X: p.X, Y: p.Y}, live) }
		if i := slices.IndexFunc(page.points, isOutside); i >= 0 {
			t.Errorf("page %d has ink in the margin, at %v", number, page.points[i])
		}
		for i, text := range page.texts {
			for _, other := range page.texts[:i] {
				if overlap(text.box, other.box) {
					t.Fatalf("page %d: %v overlaps %v", number, text, other)
				}
			}
		}
	}
}

func TestNothingOverlapsOrLeavesTheMargins(t *testing.T) {
	p := newPuzzle(t, "diagonal", "windoku", "antiknight", "cage=12:r2c1,r3c1", "sandwich=20:r1c1-r1c9")
	long := strings.Repeat("W", 40) + strings.Repeat(" wide", 30)
	p.Title = long
	fitted := 0
	for _, paper := range []string{"a6", "trade", "a4", "11x8.5"} {
		for _, perPage := range []int{0, 1, 4, 12} {
			for _, largePrint := range []bool{false, true} {
				b := Book{
					Title: long, Subtitle: long, Author: long, TitleFoot: long, Imprint: []string{long},
					Words: English(), FirstNumber: 999_990, Paper: must(ParsePaper(paper)), Bound: true,
					LargePrint: largePrint,
				}
				b.Sections = []Section{{Heading: long, Intro: []string{long}, Label: long, PerPage: perPage}}
				b.Sections[0].Puzzles = slices.Repeat([]Puzzle{p}, max(perPage, 3))
				s, err := b.plan(t.Context())
				if _, isMisfit := errors.AsType[*FitError](err); isMisfit {
					continue
				}
				fitted++
				t.Run(fmt.Sprint(paper, "/", perPage, "/", largePrint), func(t *testing.T) { inspect(t, must(s, err)) })
			}
		}
	}
	if fitted < 12 {
		t.Errorf("only %d layouts fit", fitted)
	}
}

func plainBook(t *testing.T, paper string, puzzles int) *Book {
	sections := []Section{{Puzzles: slices.Repeat([]Puzzle{newPuzzle(t)}, puzzles)}}
	return &Book{Title: "Title", Words: English(), Paper: must(ParsePaper(paper)), Sections: sections}
}

func TestLargePrintIsLargeInTheAnswersToo(t *testing.T) {
	for _, paper := range []string{"letter", "7x10", "a5"} {
		b := plainBook(t, paper, 13)
		b.LargePrint = true
		s := must(b.plan(t.Context()))
		for number := 2; number <= len(s.pages); number++ {
			for _, text := range proofOf(s, number).texts {
				if text.size < 16 {
					t.Fatalf("%s, page %d: %q is in %.1f points", paper, number, text.text, text.size)
				}
			}
		}
	}
}

// The margins at the spine are those that print-on-demand presses ask for.
func TestGutterGrowsWithThePages(t *testing.T) {
	last := 0.0
	for _, c := range []struct {
		puzzles int
		least   float64
	}{{100, 0.375}, {200, 0.5}, {400, 0.625}, {600, 0.75}, {800, 0.875}} {
		b := plainBook(t, "trade", c.puzzles)
		b.Sections[0].PerPage, b.NoAnswers, b.Margin = 1, true, minMargin
		s := must(b.plan(t.Context()))
		right, left := s.liveArea(1), s.liveArea(2)
		if right.X < c.least*inch || right.X <= last || math.Abs(b.Paper.Width-left.X-left.W-right.X) > 1e-9 {
			t.Errorf("%d pages: a right-hand page has %v, and a left-hand one %v", len(s.pages), right, left)
		}
		last = right.X
	}
}

func TestOnePuzzleFillsItsPage(t *testing.T) {
	s := must(plainBook(t, "a4", 1).plan(t.Context()))
	if l := must(s.puzzleLayout(&s.parts[0])); l.side < 0.98*s.textArea(1).W {
		t.Errorf("the board is %g wide, on a page of %v", l.side, s.textArea(1))
	}
}

func TestNotesAreTheRulesSentences(t *testing.T) {
	p := newPuzzle(t, "antiking", "whisper=4:r1c1-r1c3", "whisper=3:r2c1-r2c3", "arrow=2:r5c1-r5c5")
	if got, want := English().notes(&p), strings.Join(p.Rules.Sentences(), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestParsePaper(t *testing.T) {
	for text, want := range map[string]string{
		"A4": "595 842", "8.5x11": "612 792", " 8.5 × 11 in": "612 792", `7"x10"`: "504 720", "Half Letter": "396 612",
		"170x240mm": "482 680", "17 x 24 cm": "482 680", "6inX229mm": "432 649",
		"148x210": "", "a7": "", "6x": "", "6x9x2": "", "-6x9": "", "nanxnan": "", "6x9ft": "", "": "",
	} {
		paper, err := ParsePaper(text)
		if got := fmt.Sprintf("%.0f %.0f", paper.Width, paper.Height); (err != nil) != (want == "") ||
			err == nil && got != want {
			t.Errorf("%q: got %s, %v; want %q", text, got, err, want)
		}
	}
}

func TestSolutionsAreKnownInDisguise(t *testing.T) {
	for size, count := range map[int]int{8: 20, 9: 500, 12: 5} {
		var solutions Solutions
		rules := must(sudoku.NewRules(size))
		add := func(grid sudoku.Grid, name string) string {
			return must(solutions.Add(t.Context(), &Puzzle{Puzzle: sudoku.Puzzle{Rules: rules}, Solution: grid},
				name, true))
		}
		made := 0
		for result, err := range generate.Puzzles(t.Context(),
			generate.Options{Rules: rules, Solved: true, Threads: 1}) {
			grid, name := must(result, err).Solution, fmt.Sprint(made)
			if earlier := add(grid, name); earlier != "" {
				t.Errorf("%v is taken for grid %s", grid, earlier)
			}
			disguised := must(canon.Shuffle(sudoku.Puzzle{Givens: grid}, uint64(made))).Givens
			if earlier := add(disguised, "disguised"); earlier != name {
				t.Errorf("%v is not known as %v", grid, disguised)
			}
			if made++; made == count {
				break
			}
		}
	}
}
