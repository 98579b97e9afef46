package canvas

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// SVG returns the picture as an SVG file. Its text stays text, which the viewer
// sets in its own sans-serif font.
func (p Picture) SVG() []byte {
	var c svgCanvas
	scale := cmp.Or(p.Scale, 1)
	fmt.Fprintf(&c, `<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %s" role="img"`,
		numbers(scale*p.Width), numbers(scale*p.Height), numbers(p.Width, p.Height))
	c.WriteString(` font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">` + "\n")
	fmt.Fprintf(&c, "<title>%s</title>\n", escape(p.Description))
	c.Fill(Box{W: p.Width, H: p.Height}.Path(), White)
	p.Paint(&c)
	c.WriteString("</svg>\n")
	return c.Bytes()
}

type svgCanvas struct{ bytes.Buffer }

func (c *svgCanvas) Fill(path Path, color Color) {
	fmt.Fprintf(c, `<path d="%s" fill="#%06x"/>`+"\n", pathData(path), color)
}

var capNames = [...]string{Square: "square", Round: "round", Butt: "butt"}

func (c *svgCanvas) Stroke(path Path, pen Pen) {
	fmt.Fprintf(c, `<path d="%s" fill="none" stroke="#%06x" stroke-width="%s" stroke-linecap="%s"`,
		pathData(path), pen.Color, numbers(pen.Width), capNames[pen.Cap])
	if len(pen.Dashes) > 0 {
		fmt.Fprintf(c, ` stroke-dasharray="%s"`, numbers(pen.Dashes...))
	}
	c.WriteString("/>\n")
}

func (c *svgCanvas) Text(at Point, text string, font Font) {
	fmt.Fprintf(c, `<text x="%s" y="%s" font-size="%s" fill="#%06x"`,
		numbers(at.X), numbers(font.Baseline(at.Y)), numbers(font.Size), font.Color)
	if font.Bold {
		c.WriteString(` font-weight="bold"`)
	}
	switch font.Align {
	case Center:
		c.WriteString(` text-anchor="middle"`)
	case Right:
		c.WriteString(` text-anchor="end"`)
	}
	fmt.Fprintf(c, ">%s</text>\n", escape(text))
}

// TextWidth has to guess, since the viewer chooses the font.
func (c *svgCanvas) TextWidth(text string, font Font) float64 {
	const firstWide = 0x2E80 // the scripts of East Asia, whose signs are square
	ems := 0.0
	for _, r := range text {
		switch {
		case r >= firstWide:
			ems++
		case unicode.IsUpper(r):
			ems += 0.75
		case font.Bold:
			ems += 0.58
		default:
			ems += 0.5
		}
	}
	return ems * font.Size
}

func pathData(path Path) string {
	var data strings.Builder
	for _, s := range path {
		data.WriteByte("MLCZ"[s.Verb])
		switch first, second := s.Controls[0], s.Controls[1]; s.Verb {
		case MoveTo, LineTo:
			data.WriteString(numbers(s.To.X, s.To.Y))
		case CurveTo:
			data.WriteString(numbers(first.X, first.Y, second.X, second.Y, s.To.X, s.To.Y))
		}
	}
	return data.String()
}

func numbers(values ...float64) string {
	texts := make([]string, len(values))
	for i, x := range values {
		texts[i] = strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64)
	}
	return strings.Join(texts, " ")
}

// escape also replaces the characters that XML cannot hold in any form.
func escape(text string) string {
	shown := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(shown)) // a Builder does not fail
	return escaped.String()
}
