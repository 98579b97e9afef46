// Package raster turns pictures into pixels, and writes them as PNG. A program that
// needs only SVG is smaller without it, since it brings in the fonts.
package raster

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"

	"golang.org/x/image/vector"
	"golang.org/x/text/unicode/norm"

	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/internal/draw/typeface"
)

// Typeface is a regular and a bold font, in which text runs left to right, a glyph for
// each character. It is safe for concurrent use. The zero Typeface is the Go fonts by
// Bigelow & Holmes, which cover Latin, Greek and Cyrillic.
type Typeface typeface.Typeface

// ParseTypeface reads TrueType or OpenType files, or the first font of a collection. If
// bold is nil, the regular font serves for both.
func ParseTypeface(regular, bold []byte) (Typeface, error) {
	regularFont, err := typeface.Parse(regular)
	if err != nil || bold == nil {
		return Typeface(typeface.New(regularFont, nil)), err
	}
	boldFont, err := typeface.Parse(bold)
	return Typeface(typeface.New(regularFont, boldFont)), err
}

const maxPixels = 64 << 20

// PNG returns a picture as a PNG file. The errors are those of [Image].
func PNG(p canvas.Picture, face Typeface) ([]byte, error) {
	pixels, err := Image(p, face)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = png.Encode(&file, pixels)
	return file.Bytes(), err
}

// Image paints a picture. It is an error if the typeface lacks one of its characters,
// or if it has no pixels or more than 2²⁶.
func Image(p canvas.Picture, face Typeface) (*image.RGBA, error) {
	c := &pixelCanvas{Typeface: typeface.Typeface(face), scale: cmp.Or(p.Scale, 1)}
	width, height := math.Round(c.scale*p.Width), math.Round(c.scale*p.Height)
	if fits := width >= 1 && height >= 1 && width*height <= maxPixels; !fits {
		return nil, fmt.Errorf("an image cannot be %g×%g: it has from 1 to %d pixels", width, height, maxPixels)
	}
	c.pixels = image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
	c.fillPixels(c.pixels.Rect, canvas.White)
	p.Paint(c)
	return c.pixels, c.err
}

type pixelCanvas struct {
	typeface.Typeface
	pixels     *image.RGBA
	scale      float64
	rasterizer vector.Rasterizer
	err        error // the first
}

// inPixels returns the pieces of a path as straight lines between pixels.
func (c *pixelCanvas) inPixels(path canvas.Path) []polyline {
	return flatten(path.Transformed(c.scale, canvas.Point{}))
}

// Fill puts a rectangle on whole pixels, so that no seam shows between two.
func (c *pixelCanvas) Fill(path canvas.Path, color canvas.Color) {
	pieces := c.inPixels(path)
	if len(pieces) == 1 && pieces[0].isRectangle() {
		c.fillPixels(between(pieces[0].points[0], pieces[0].points[2]), color)
		return
	}
	c.fillPolygons(pieces, color)
}

// Stroke puts a level or upright line on whole pixels, so that it is sharp and as
// thick as its fellows.
func (c *pixelCanvas) Stroke(path canvas.Path, pen canvas.Pen) {
	var polygons []polyline
	for _, piece := range c.inPixels(path) {
		if piece.isRule() && pen.Cap == canvas.Square && len(pen.Dashes) == 0 {
			width := max(1, round(c.scale*pen.Width))
			rule := between(piece.points[0], piece.points[1])
			rule.Max = rule.Max.Add(image.Pt(width, width))
			c.fillPixels(rule.Sub(image.Pt(width/2, width/2)), pen.Color)
			continue
		}
		for _, dash := range piece.dashed(pen.Dashes, c.scale) {
			polygons = append(polygons, dash.widened(c.scale*pen.Width/2, pen.Cap)...)
		}
	}
	c.fillPolygons(polygons, pen.Color)
}

func (c *pixelCanvas) Text(at canvas.Point, text string, font canvas.Font) {
	text = norm.NFC.String(text) // fonts have accents joined to their letters
	c.err = cmp.Or(c.err, c.Check(text))
	at.X -= float64(font.Align) * c.TextWidth(text, font)
	at.Y = math.Round(c.scale*font.Baseline(at.Y)) / c.scale
	var outlines canvas.Path
	for _, r := range text {
		glyph, _ := c.Font(font.Bold).Glyph(r)
		outlines = append(outlines, glyph.Outline.Transformed(font.Size, at)...)
		at.X += font.Size * glyph.Advance
	}
	c.fillPolygons(c.inPixels(outlines), font.Color)
}

func (c *pixelCanvas) fillPixels(r image.Rectangle, color canvas.Color) {
	draw.Draw(c.pixels, r, image.NewUniform(color), image.Point{}, draw.Src)
}

func (c *pixelCanvas) fillPolygons(polygons []polyline, color canvas.Color) {
	var bounds image.Rectangle
	for _, polygon := range polygons {
		for _, p := range polygon.points {
			bounds = bounds.Union(between(p, p).Inset(-1))
		}
	}
	bounds = bounds.Intersect(c.pixels.Rect)
	if bounds.Empty() {
		return
	}
	within := func(p canvas.Point) (x, y float32) {
		return float32(p.X - float64(bounds.Min.X)), float32(p.Y - float64(bounds.Min.Y))
	}
	c.rasterizer.Reset(bounds.Dx(), bounds.Dy())
	for _, polygon := range polygons {
		c.rasterizer.MoveTo(within(polygon.points[0]))
		for _, p := range polygon.points[1:] {
			c.rasterizer.LineTo(within(p))
		}
		c.rasterizer.ClosePath()
	}
	c.rasterizer.Draw(c.pixels, bounds, image.NewUniform(color), image.Point{})
}

// between returns the rectangle whose corners are the pixels nearest to two points.
func between(a, b canvas.Point) image.Rectangle {
	return image.Rect(round(a.X), round(a.Y), round(b.X), round(b.Y))
}

func round(x float64) int { return int(math.Round(x)) }
