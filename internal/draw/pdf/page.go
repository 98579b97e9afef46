package pdf

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/internal/draw/typeface"
)

// page is a canvas that gathers PDF's operators. There y runs up.
type page struct {
	typeface.Typeface
	height  float64
	content []byte
	subsets []*subset // of all pages so far
	err     error     // the first

	style    canvas.Font // of the last text
	hasStyle bool        // it is still in force
}

func (p *page) reset() {
	p.content, p.hasStyle = p.content[:0], false
	p.put("j", 1) // round joins
}

// put appends some operands and then their operator.
func (p *page) put(operator string, operands ...float64) {
	for _, x := range operands {
		if x < 0 {
			p.content = append(p.content, '-')
		}
		hundredths := int64(100*math.Abs(x) + 0.5) // this is several times as quick as AppendFloat
		p.content = strconv.AppendInt(p.content, hundredths/100, 10)
		if rest := byte(hundredths % 100); rest != 0 {
			p.content = append(p.content, '.', '0'+rest/10, '0'+rest%10)
		}
		p.content = append(p.content, ' ')
	}
	p.content = append(append(p.content, operator...), '\n')
}

func grey(c canvas.Color) float64 { return float64(color.GrayModel.Convert(c).(color.Gray).Y) / 0xFF }

func (p *page) trace(path canvas.Path) {
	for _, s := range path {
		switch first, second := s.Controls[0], s.Controls[1]; s.Verb {
		case canvas.MoveTo:
			p.put("m", s.To.X, p.height-s.To.Y)
		case canvas.LineTo:
			p.put("l", s.To.X, p.height-s.To.Y)
		case canvas.CurveTo:
			p.put("c", first.X, p.height-first.Y, second.X, p.height-second.Y, s.To.X, p.height-s.To.Y)
		case canvas.Close:
			p.put("h")
		}
	}
}

func (p *page) Fill(path canvas.Path, c canvas.Color) {
	if len(path) == 0 {
		return
	}
	p.hasStyle = false
	p.put("g", grey(c))
	p.trace(path)
	p.put("f")
}

var capStyles = [...]float64{canvas.Butt: 0, canvas.Round: 1, canvas.Square: 2}

func (p *page) Stroke(path canvas.Path, pen canvas.Pen) {
	if len(path) == 0 {
		return
	}
	p.put("G", grey(pen.Color))
	p.put("w", pen.Width)
	p.put("J", capStyles[pen.Cap])
	p.put("[")
	p.put("] 0 d", pen.Dashes...)
	p.trace(path)
	p.put("S")
}

func (p *page) Text(at canvas.Point, text string, style canvas.Font) {
	if text == "" {
		return
	}
	font := p.Font(style.Bold)
	index := slices.IndexFunc(p.subsets, func(s *subset) bool { return s.font == font })
	if index < 0 {
		index, p.subsets = len(p.subsets), append(p.subsets, newSubset(font))
	}
	codes, err := p.subsets[index].encode(text)
	if err != nil {
		p.err = cmp.Or(p.err, fmt.Errorf("%w in %.200q", err, text))
		return
	}
	if !p.hasStyle || style != p.style {
		p.style, p.hasStyle = style, true
		p.put("g", grey(style.Color))
		p.put("/F" + strconv.Itoa(index))
		p.put("Tf", style.Size)
	}
	p.put("BT")
	p.put("Td <", at.X-float64(style.Align)*p.TextWidth(text, style), p.height-style.Baseline(at.Y))
	p.content = hex.AppendEncode(p.content, codes)
	p.put("> Tj ET")
}
