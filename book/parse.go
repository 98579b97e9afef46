package book

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/draw/typeface"
	"github.com/sudoku/sudoku/internal/draw/typeset"
)

// The limits of a book.
const (
	maxCells    = 5000 * 81 // in all its puzzles
	maxSections = 200

	maxLine      = 200 // characters in a title, heading or label
	maxParagraph = 2000
)

// Parse reads a book's file, and the fonts that it names. Every error is an [*Error].
//
// Paths in the file are relative to dir. They may lead to any file that the program can
// read, so look at a stranger's before you parse it.
func Parse(text []byte, dir string) (*Book, error) {
	f, lines, err := decode(text)
	if err != nil {
		return nil, err
	}
	p := parser{Book: &Book{lines: lines}, dir: dir}
	p.readLayout(&f)
	p.readWords(&f)
	p.readFrontMatter(&f)
	p.readSections(&f)
	if p.err != nil {
		return nil, p.err
	}
	return p.Book, nil
}

// parser fills in a Book, and keeps the first fault that it meets.
type parser struct {
	*Book
	dir string
	err error
}

func (p *parser) check(key string, err error) { p.err = cmp.Or(p.err, p.lines.blame(key, err)) }

func (p *parser) path(name string) string {
	if name == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(p.dir, filepath.FromSlash(name))
}

func (p *parser) font(key, name string) *typeface.Font {
	font, err := typeset.LoadFont(p.path(name))
	p.check(key, err)
	return font
}

func (p *parser) readLayout(f *file) {
	d := &p.design
	d.Bound, d.NoAnswers = true, !f.Answers
	d.LineWeight, d.LargePrint, d.FirstNumber = f.LineWeight, f.LargePrint, f.FirstNumber
	p.check("line_weight", typeset.CheckLineWeight(f.LineWeight))
	p.check("first_number", typeset.CheckFirstNumber(f.FirstNumber))
	var err error
	d.Paper, err = typeset.ParsePaper(cmp.Or(f.Paper, typeset.DefaultPaper))
	p.check("paper", err)
	if f.Margin != "" {
		d.Margin, err = typeset.ParseMargin(f.Margin)
		p.check("margin", err)
	}
	d.Typeface = typeface.New(p.font("font", f.Font), p.font("bold_font", f.BoldFont))
	p.check("font", d.Typeface.Check("0123456789"))
}

// text returns a text as it will be set, if it is not too long and the fonts have its glyphs.
func (p *parser) text(key, text string, most int) string {
	text = typeset.Clean(text)
	if length := utf8.RuneCountInString(text); length > most {
		p.check(key, fmt.Errorf("it has %d characters, and the most is %d", length, most))
	}
	p.check(key, p.design.Typeface.Check(text))
	return text
}

// paragraphs makes one of each line that is not blank.
func (p *parser) paragraphs(key, text string) (all []string) {
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			all = append(all, p.text(key, line, maxParagraph))
		}
	}
	return all
}

func (p *parser) readWords(f *file) {
	p.design.Words = typeset.English()
	for _, name := range slices.Sorted(maps.Keys(f.Words)) {
		key := "words." + name
		p.check(key, p.design.Words.Replace(name, p.text(key, f.Words[name], maxParagraph)))
	}
}

func (p *parser) readFrontMatter(f *file) {
	d := &p.design
	d.Title = p.text("title", f.Title, maxLine)
	if d.Title == "" {
		p.check("title", errors.New("a book needs one"))
	}
	d.Subtitle = p.text("subtitle", f.Subtitle, maxLine)
	d.Author = p.text("author", f.Author, maxLine)
	d.TitleFoot = p.text("publisher", f.Publisher, maxLine)
	d.Language = f.Language
	d.Imprint = p.paragraphs("copyright", f.Copyright)
	if f.ISBN != "" {
		p.check("isbn", checkISBN(f.ISBN))
		d.Imprint = append(d.Imprint, d.Words.With("isbn", "number", p.text("isbn", f.ISBN, maxLine)))
	}
}

// checkISBN catches a mistyped number, which would be costly in print.
func checkISBN(isbn string) error {
	digits := strings.NewReplacer("-", "", " ", "").Replace(strings.ToUpper(isbn))
	isOld := len(digits) == 10
	sum := 0
	for i, symbol := range []byte(digits) {
		value := strings.IndexByte("0123456789X", symbol)
		switch {
		case value < 0, !isOld && len(digits) != 13, value == 10 && !(isOld && i == 9):
			return fmt.Errorf("%.40q does not have 13 digits, or 10", isbn)
		case isOld:
			sum += (10 - i) * value
		default:
			sum += (1 + i%2*2) * value
		}
	}
	if isOld && sum%11 != 0 || !isOld && sum%10 != 0 {
		return fmt.Errorf("%q is mistyped: its last digit does not agree with the others", isbn)
	}
	return nil
}

func (p *parser) readSections(f *file) {
	if n := len(f.Sections); n == 0 || n > maxSections {
		const why = "a book has from 1 to %d, each under [[section]], and this has %d"
		p.check("section", fmt.Errorf(why, maxSections, n))
		return
	}
	seed := ""
	switch f.Seed.(type) {
	case nil:
		seed = p.design.Title
	case map[string]any, []any:
		p.check("seed", errors.New("give a number or a text"))
	default:
		seed = fmt.Sprint(f.Seed)
	}
	for i, s := range f.Sections {
		key := func(name string) string { return sectionKey(i, name) }
		set := typeset.Section{
			Heading: p.text(key("heading"), s.Heading, maxLine),
			Intro:   p.paragraphs(key("intro"), s.Intro),
			PerPage: s.PerPage,
			NoNotes: s.Notes != nil && !*s.Notes,
		}
		p.check(key("per_page"), typeset.CheckPerPage(s.PerPage))
		if s.Label != nil {
			set.Label = p.text(key("label"), *s.Label, maxLine)
		}
		p.design.Sections = append(p.design.Sections, set)
		p.sources = append(p.sources, p.readSource(&s, key, seed))
	}
}
