package ops

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/generate"
	"github.com/sudoku/sudoku/internal/board"
)

// Generate is an order for puzzles.
type Generate struct {
	RuleOptions
	Seed     Seed   `json:"seed"`
	Size     *int   `json:"size" min:"4" max:"25"` // if nil, that of the rules or pattern, or 9
	Jigsaw   bool   `json:"jigsaw" doc:"Give each puzzle random regions."`
	Solved   bool   `json:"solved" doc:"Make solved grids."`
	Level    string `json:"level" schema:"Level"`
	Rating   string `json:"rating" doc:"A rating or a range, such as 4.2-6.2."`
	Needs    string `json:"needs" schema:"Technique"`
	Givens   string `json:"clues" doc:"A number or a range, such as 24-28."`
	Symmetry string `json:"symmetry" enum:"none,rotate180,rotate90,mirror,flip,diagonal"`
	Variant  string `json:"variant" doc:"The kinds of clue, with commas: killer, thermo, arrow, kropki and others."`
	Minutes  string `json:"minutes" doc:"A typical player's time, or a range such as 5-8."`
	Pattern  string `json:"pattern" doc:"A character for each cell: . or 0 for a blank, and any other for a given."`
}

type GenerateAnswer struct {
	Verdict
	Clues int    `json:"clues"`
	Seed  uint64 `json:"seed"`
	*Figures
	Minutes Tenths `json:"minutes,omitzero" doc:"If a time was ordered."`
}

// Columns returns those of the answers in a table.
func (q *Generate) Columns() []string {
	if q.Minutes == "" {
		return Columns[GenerateAnswer]("minutes")
	}
	return Columns[GenerateAnswer]()
}

// Made answers with a puzzle that was made to the order.
func (q *Generate) Made(result *generate.Result) GenerateAnswer {
	a := GenerateAnswer{Verdict: unique(result.Solution), Clues: result.Puzzle.Givens.Filled(), Seed: uint64(q.Seed)}
	a.Minutes = Tenths(result.Minutes)
	if result.Rating.Level != 0 {
		a.Figures = new(figuresOf(&result.Rating))
	}
	return a
}

// Options returns the order as package generate takes it.
func (q *Generate) Options() (generate.Options, error) {
	o := generate.Options{Seed: uint64(q.Seed), Jigsaw: q.Jigsaw, Solved: q.Solved, Pattern: q.Pattern}
	var variantErr error
	o.Variants, variantErr = generate.ParseVariants(q.Variant)
	err := cmp.Or(
		variantErr,
		q.parseRules(&o),
		o.Symmetry.UnmarshalText([]byte(cmp.Or(q.Symmetry, generate.None.String()))),
		o.Level.UnmarshalText([]byte(q.Level)),
		o.Needs.UnmarshalText([]byte(q.Needs)),
		parseRange("clues", q.Givens, "30 or 24-28", strconv.Atoi, &o.MinClues, &o.MaxClues),
		parseRange("rating", q.Rating, "3.2, 4.2-6.2 or 9-", parseFloat, &o.MinRating, &o.MaxRating),
		parseRange("minutes", q.Minutes, "5-8 or 20-", parseFloat, &o.MinMinutes, &o.MaxMinutes),
	)
	return o, err
}

func (q *Generate) parseRules(o *generate.Options) (err error) {
	if q.Jigsaw && q.Box+q.Regions != "" {
		return Misusef("%s does not go with %s or %s", Option("jigsaw"), Option("box"), Option("regions"))
	}
	if strings.EqualFold(q.Regions, "random") {
		o.Jigsaw, q.Regions = true, ""
	}
	if err := q.Parse(); err != nil {
		return err
	}
	size := cmp.Or(q.RuleOptions.Size(), q.patternSize(), 9)
	if q.Size != nil {
		size = *q.Size
	}
	if err := board.CheckSize(size); err != nil {
		return err
	}
	if _, err := sudoku.NewRules(size); err != nil && len(q.layout) == 0 && !o.Jigsaw {
		return Misusef("a %d×%[1]d grid has no ordinary boxes: add %s, %s LAYOUT or %s 1x%[1]d",
			size, Option("jigsaw"), Option("regions"), Option("box"))
	}
	var base *sudoku.Rules
	if o.Jigsaw { // the layout will be replaced, and every size can have this one
		base, _ = sudoku.NewRules(size, sudoku.Boxes(1, size))
	}
	o.Rules, err = q.For(size, base)
	return err
}

// patternSize returns 0 if there is no pattern, or it fits no grid.
func (q *Generate) patternSize() int {
	cells := utf8.RuneCountInString(strings.Join(strings.Fields(q.Pattern), ""))
	if size, ok := board.SizeOf(cells); ok {
		return size
	}
	return 0
}

func parseFloat(text string) (float64, error) { return strconv.ParseFloat(text, 64) }

// parseRange reads N, LOW-HIGH, LOW- or -HIGH. An end that is left out stays 0.
func parseRange[T int | float64](
	name Option, text, examples string, parse func(string) (T, error), low, high *T,
) error {
	if text == "" {
		return nil
	}
	first, second, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !isRange {
		second = first
	}
	read := func(text string, end *T, least T) bool {
		text = strings.TrimSpace(text)
		if text == "" {
			return true
		}
		value, err := parse(text)
		*end = value
		return err == nil && value >= least && !math.IsInf(float64(value), 0)
	}
	if strings.TrimSpace(first+second) == "" || !read(first, low, 0) || !read(second, high, 1) {
		return Misusef("%s %.40q: give a number from 1 or a range, such as %s", name, text, examples)
	}
	return nil
}
