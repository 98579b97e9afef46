// Package typeset sets puzzles as the pages of a PDF: a plain run of them for the
// command print, or a whole book with its front matter.
package typeset

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strconv"

	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/draw/ink"
	"github.com/sudoku/sudoku/internal/draw/measure"
	"github.com/sudoku/sudoku/internal/draw/pdf"
	"github.com/sudoku/sudoku/internal/draw/typeface"
)

// Book is puzzles and how they are set. Its texts have been through [Clean].
type Book struct {
	Title, Subtitle, Author string
	TitleFoot               string   // at the foot of the title page
	Imprint                 []string // the paragraphs of the copyright page
	Language                string
	Words                   Words

	Sections    []Section
	FirstNumber int // of the first puzzle

	// Bound adds the contents, the rules and a page to open each section, begins each
	// part on a right-hand page, and refuses cells that are too small to use.
	Bound bool

	NoTitlePage, NoAnswers bool
	Candidates             bool
	LargePrint             bool

	Paper      Paper
	Margin     float64 // 0 for one that suits the paper
	LineWeight float64 // of the thinnest line; 0 for MinLineWeight
	Typeface   typeface.Typeface
}

// Section is one or more puzzles that share a heading and a layout.
type Section struct {
	Heading string
	Intro   []string // paragraphs
	Label   string   // stands in place of each puzzle's level
	PerPage int      // 0 for as many as leave room to write
	NoNotes bool
	Puzzles []Puzzle
}

// Write writes the book. The same book is always the same bytes. If it is bound, its
// layout may be a [*FitError].
func (b *Book) Write(ctx context.Context, w io.Writer) error {
	s, err := b.plan(ctx)
	if err != nil {
		return err
	}
	file := pdf.NewWriter(w, pdf.Document{
		Width: b.Paper.Width, Height: b.Paper.Height, Typeface: b.Typeface,
		Title: b.runningTitle(), Author: b.Author, Language: b.Language, FacingPages: b.Bound,
	})
	for i, p := range s.pages {
		if err := halt.Check(ctx); err != nil {
			return err
		}
		if err := file.Page(p.bookmark, func(c canvas.Canvas) { s.paintPage(c, p, i+1) }); err != nil {
			return err
		}
	}
	return file.Close()
}

// CheckLayout returns the error that Write would, if the pages cannot be laid out.
func (b *Book) CheckLayout(ctx context.Context) error {
	_, err := b.plan(ctx)
	return err
}

func (b *Book) runningTitle() string { return cmp.Or(b.Title, "Sudoku") }

func (b *Book) lineWeight() float64 { return cmp.Or(b.LineWeight, MinLineWeight) }

// The sizes of type.
const (
	headingSize = 22
	bodySize    = 11
	headSize    = 9.5 // of the running head and the page number
	smallSize   = 8.5

	largePrintSize = 16 // the least, in a large-print book
)

func (b *Book) font(size float64) canvas.Font {
	if b.LargePrint {
		size = max(size, largePrintSize)
	}
	return canvas.Font{Size: size}
}

func (b *Book) boldFont(size float64) canvas.Font {
	font := b.font(size)
	font.Bold = true
	return font
}

func aligned(font canvas.Font, align canvas.Align) canvas.Font {
	font.Align = align
	return font
}

// setter lays out a book's pages, and then paints them.
type setter struct {
	*Book
	parts    []part
	examples []example
	gutter   float64
	pages    []page
	contents []contentsEntry
}

// page is a page that has been laid out. The zero page is blank.
type page struct {
	bookmark string
	head     string        // if "", the page has no running head
	numbered bool          // it shows its number
	pointer  func() string // to its answers, whose place is not yet known
	paint    func(c canvas.Canvas, area canvas.Box)
}

// plan lays out the pages, with the narrowest gutter that suits their number.
func (b *Book) plan(ctx context.Context) (s *setter, err error) {
	s = &setter{Book: b}
	number := b.FirstNumber
	for i := range b.Sections {
		if len(b.Sections[i].Puzzles) == 0 {
			return nil, errors.New("there is no puzzle to print")
		}
		s.parts = append(s.parts, b.newPart(i, number))
		number += len(b.Sections[i].Puzzles)
	}
	if b.Bound {
		if s.examples, err = b.findExamples(ctx); err != nil {
			return nil, err
		}
	}
	for _, gutter := range gutters {
		s.gutter, s.pages, s.contents = gutter.width, nil, nil
		if err := s.addPages(); err != nil {
			return nil, err
		}
		if len(s.pages) <= gutter.mostPages {
			break
		}
	}
	return s, nil
}

func (s *setter) addPages() error {
	if err := s.addFrontMatter(); err != nil {
		return err
	}
	for i := range s.parts {
		if err := s.addPuzzles(&s.parts[i]); err != nil {
			return err
		}
	}
	if !s.NoAnswers {
		if err := s.addAnswers(); err != nil {
			return err
		}
	}
	s.turnToRightHand() // a leaf has two sides
	return nil
}

// nextPage returns the number of the page that is added next.
func (s *setter) nextPage() int { return len(s.pages) + 1 }

// turnToRightHand adds a blank page to a bound book if the next would be a left-hand one.
func (s *setter) turnToRightHand() {
	if s.Bound && isLeftHand(s.nextPage()) {
		s.pages = append(s.pages, page{})
	}
}

func (s *setter) paintPage(c canvas.Canvas, p page, number int) {
	outer, inner := canvas.Right, canvas.Left
	if isLeftHand(number) {
		outer, inner = inner, outer
	}
	live, font := s.liveArea(number), s.font(headSize)
	at := func(side canvas.Align, y float64) canvas.Point {
		return canvas.Point{X: live.X + float64(side)*live.W, Y: y}
	}
	head, foot := live.Y+font.Size/2, live.Y+live.H-0.6*font.Size
	if p.head != "" {
		bold := aligned(s.boldFont(headSize), outer)
		width := min(c.TextWidth(p.head, bold), 0.6*live.W)
		s.writeFitted(c, at(outer, head), p.head, bold, 0.6*live.W)
		s.writeFitted(c, at(inner, head), s.runningTitle(), aligned(font, inner), live.W-width-font.Size)
		s.paintRule(c, live, head+font.Size)
	}
	if p.paint != nil {
		p.paint(c, s.textArea(number))
	}
	if p.pointer != nil {
		small := aligned(s.font(smallSize), inner)
		small.Color = ink.DarkGrey
		s.writeFitted(c, at(inner, foot), p.pointer(), small, live.W-3*font.Size)
	}
	if p.numbered {
		c.Text(at(outer, foot), strconv.Itoa(number), aligned(font, outer))
	}
}

// writeFitted keeps text to a width. Large print is cut short, but never shrunk.
func (s *setter) writeFitted(c canvas.Canvas, at canvas.Point, text string, font canvas.Font, width float64) {
	if s.LargePrint {
		c.Text(at, measure.Cut(c, text, font, width), font)
		return
	}
	measure.WriteFitted(c, at, text, font, width)
}

// paintRule draws a line across a box.
func (s *setter) paintRule(c canvas.Canvas, box canvas.Box, y float64) {
	line := canvas.Line(canvas.Point{X: box.X, Y: y}, canvas.Point{X: box.X + box.W, Y: y})
	c.Stroke(line, canvas.Pen{Width: s.lineWeight(), Cap: canvas.Butt})
}
