package show

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"time"

	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/draw/raster"
	"github.com/sudoku/sudoku/internal/draw/ink"
)

// animation is a GIF in the making. The zero animation has no frames.
type animation struct {
	gif     gif.GIF
	palette color.Palette
	indexes map[color.RGBA]uint8 // the nearest in the palette to each colour met
	last    *image.RGBA
}

const transparent = 0

// newPalette holds the blends that smooth the edges of each ink on each shade.
func newPalette() color.Palette {
	const levels = 6
	palette := color.Palette{transparent: color.RGBA{}}
	for _, shade := range []canvas.Color{canvas.White, ink.LightGrey, ink.PaleBlue, ink.PaleRed, ink.PaleYellow} {
		palette = append(palette, shade)
		for _, pen := range []canvas.Color{canvas.Black, ink.DarkGrey, ink.Grey, ink.Blue, ink.Red, ink.Green} {
			for level := canvas.Color(1); level <= levels; level++ {
				var blend canvas.Color
				for shift := 0; shift < 24; shift += 8 {
					blend |= (pen>>shift&0xFF*level + shade>>shift&0xFF*(levels-level)) / levels << shift
				}
				palette = append(palette, blend)
			}
		}
	}
	return palette
}

// add appends a frame, which must be the size of the first. Only the pixels
// that have changed are stored.
func (a *animation) add(p canvas.Picture, duration time.Duration) error {
	pixels, err := raster.Image(p, raster.Typeface{})
	if err != nil {
		return err
	}
	if a.last == nil {
		a.palette, a.indexes, a.last = newPalette(), map[color.RGBA]uint8{}, image.NewRGBA(pixels.Rect)
		a.gif.Config = image.Config{ColorModel: a.palette, Width: pixels.Rect.Dx(), Height: pixels.Rect.Dy()}
	}
	frame := image.NewPaletted(pixels.Rect, a.palette)
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			if c := pixels.RGBAAt(x, y); c != a.last.RGBAAt(x, y) {
				frame.SetColorIndex(x, y, a.index(c))
			}
		}
	}
	a.last = pixels
	a.gif.Image = append(a.gif.Image, frame)
	a.gif.Disposal = append(a.gif.Disposal, gif.DisposalNone)
	// The unit is 10 ms in 16 bits, and browsers slow down any frame under 20 ms.
	a.gif.Delay = append(a.gif.Delay, int(min(max(duration/(10*time.Millisecond), 2), 0xFFFF)))
	return nil
}

func (a *animation) index(c color.RGBA) uint8 {
	index, known := a.indexes[c]
	if !known {
		index = uint8(a.palette.Index(c))
		a.indexes[c] = index
	}
	return index
}

// file returns a file that plays in a loop.
func (a *animation) file() ([]byte, error) {
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &a.gif)
	return file.Bytes(), err
}
