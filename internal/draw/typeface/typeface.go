// Package typeface holds the fonts that PNG and PDF text is set in. Text runs left
// to right, a glyph for each character.
package typeface

import (
	"errors"
	"fmt"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sudoku/sudoku/draw/canvas"
)

// Typeface is a regular and a bold font. It is safe for concurrent use.
type Typeface struct {
	regular, bold *Font
}

// New returns a typeface. A nil regular font is the built-in one, as in the zero Typeface.
// A nil bold one is the same as regular, or the built-in bold if that is nil too.
func New(regular, bold *Font) Typeface { return Typeface{regular, bold} }

// Font returns the font of one weight.
func (t Typeface) Font(bold bool) *Font {
	switch {
	case bold && t.bold != nil:
		return t.bold
	case t.regular != nil:
		return t.regular
	case bold:
		return builtInBold()
	}
	return builtInRegular()
}

// Check returns an error that names the first character that either font lacks.
func (t Typeface) Check(text string) error {
	for _, r := range text {
		for _, bold := range []bool{false, true} {
			if _, err := t.Font(bold).Glyph(r); err != nil {
				return fmt.Errorf("%w in %.200q", err, text)
			}
		}
	}
	return nil
}

// TextWidth measures text. A character that the font lacks has no width.
func (t Typeface) TextWidth(text string, style canvas.Font) float64 {
	f, ems := t.Font(style.Bold), 0.0
	for _, r := range text {
		glyph, _ := f.Glyph(r)
		ems += glyph.Advance
	}
	return ems * style.Size
}

// Font is the glyphs of one weight.
type Font struct {
	file   *sfnt.Font
	zero   sfnt.GlyphIndex // if set, it is used for '0'
	glyphs sync.Map        // by rune
}

// Parse reads a TrueType or OpenType file, or the first font of a collection.
func Parse(file []byte) (*Font, error) {
	if len(file) == 0 { // the library would take nil for a missing reader, and panic
		return nil, errors.New("not a TrueType or OpenType font: it is empty")
	}
	collection, err := sfnt.ParseCollection(file)
	if err != nil {
		return nil, fmt.Errorf("not a TrueType or OpenType font: %w", err)
	}
	first, err := collection.Font(0)
	if err != nil {
		return nil, fmt.Errorf("not a TrueType or OpenType font, or a damaged one: %w", err)
	}
	return &Font{file: first}, nil
}

var (
	builtInRegular = sync.OnceValue(func() *Font { return withPlainZero(goregular.TTF) })
	builtInBold    = sync.OnceValue(func() *Font { return withPlainZero(gobold.TTF) })
)

// withPlainZero returns a Go font whose zero has no slash, which belongs in code and
// not in a book. The fonts have such a zero, but no character leads to it.
func withPlainZero(file []byte) *Font {
	f, err := Parse(file)
	if err != nil {
		panic(err) // the file is compiled in
	}
	for index := sfnt.GlyphIndex(f.file.NumGlyphs() - 1); index > 0 && f.zero == 0; index-- {
		if name, _ := f.file.GlyphName(nil, index); name == "zero.empty" {
			f.zero = index
		}
	}
	return f
}

// Glyph is the shape of a character at size 1, standing on the origin.
type Glyph struct {
	Outline canvas.Path // shared: do not change it
	Advance float64     // how far to the right the next glyph begins
}

// Glyph returns the glyph of a character, or an error if it is missing or damaged.
func (f *Font) Glyph(r rune) (Glyph, error) {
	if known, ok := f.glyphs.Load(r); ok {
		return known.(Glyph), nil
	}
	index, _ := f.file.GlyphIndex(nil, r) // 0 on an error
	if index == 0 || unicode.IsControl(r) {
		return Glyph{}, fmt.Errorf("the font has no glyph for %#U", r)
	}
	if r == '0' && f.zero != 0 {
		index = f.zero
	}
	glyph, err := f.load(index)
	if err != nil {
		return Glyph{}, fmt.Errorf("the font's glyph for %#U cannot be read (%w)", r, err)
	}
	f.glyphs.Store(r, glyph)
	return glyph, nil
}

func (f *Font) load(index sfnt.GlyphIndex) (Glyph, error) {
	em := fixed.Int26_6(f.file.UnitsPerEm()) // at this size nothing is rounded
	advance, err := f.file.GlyphAdvance(nil, index, em, font.HintingNone)
	if err != nil {
		return Glyph{}, err
	}
	segments, err := f.file.LoadGlyph(nil, index, em, nil)
	if err != nil {
		return Glyph{}, err
	}
	outline := pathOf(segments).Transformed(1/float64(em), canvas.Point{})
	return Glyph{Outline: outline, Advance: float64(advance) / float64(em)}, nil
}

func pathOf(segments sfnt.Segments) (path canvas.Path) {
	for _, s := range segments {
		var p [3]canvas.Point
		for i, arg := range s.Args {
			p[i] = canvas.Point{X: float64(arg.X), Y: float64(arg.Y)}
		}
		switch {
		case s.Op == sfnt.SegmentOpMoveTo || path == nil:
			path = path.MoveTo(p[0])
		case s.Op == sfnt.SegmentOpLineTo:
			path = path.LineTo(p[0])
		case s.Op == sfnt.SegmentOpQuadTo:
			path = path.CurveTo(cubicControl(path[len(path)-1].To, p[0]), cubicControl(p[1], p[0]), p[1])
		default:
			path = path.CurveTo(p[0], p[1], p[2])
		}
	}
	return path
}

// cubicControl returns the control, beside one end, of the cubic curve that equals a
// quadratic one.
func cubicControl(end, control canvas.Point) canvas.Point {
	return canvas.Point{X: (end.X + 2*control.X) / 3, Y: (end.Y + 2*control.Y) / 3}
}
