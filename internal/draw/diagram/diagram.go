// Package diagram paints a board and what is written in it, for pictures, books and
// films. It knows no kind of constraint: those bring their own shapes.
package diagram

import (
	"image"
	"slices"

	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

// Diagram is a board and what is written in it.
type Diagram struct {
	Board  *board.Board
	Cells  []Cell
	Symbol func(digit int) string

	// Window is the columns and rows that are shown. It must hold all the shapes.
	Window image.Rectangle

	// Thinnest is the least width of a line.
	Thinnest float64

	shapes []rule.Shape
}

// Cell is what one cell of a diagram shows: its digit, or else its candidates.
type Cell struct {
	Digit      int
	Bold       bool
	Ink        canvas.Color
	Candidates board.Digits
	Shade      canvas.Color // none if 0
}

// New returns a whole board with digits in it, 0 for a blank, in the usual symbols.
func New(b *board.Board, digits []uint8) Diagram {
	cells := make([]Cell, b.Cells())
	for cell, digit := range digits {
		cells[cell].Digit = int(digit)
	}
	return Diagram{
		Board:    b,
		Cells:    cells,
		Symbol:   func(digit int) string { return string(board.Symbol(digit)) },
		Window:   image.Rect(0, 0, b.Size(), b.Size()),
		Thinnest: 0.3,
		shapes:   rule.Shapes(b),
	}
}

// Place returns the box of the window when the diagram, with any clues outside its
// grid, is as large as fits in a frame, and centred there.
func (d *Diagram) Place(frame canvas.Box) canvas.Box {
	extent := d.Extent()
	side := min(frame.W/extent.W, frame.H/extent.H)
	middle, extentMiddle := frame.At(0.5, 0.5), extent.At(0.5, 0.5)
	return canvas.Box{
		X: middle.X + side*(float64(d.Window.Min.X)-extentMiddle.X),
		Y: middle.Y + side*(float64(d.Window.Min.Y)-extentMiddle.Y),
		W: side * float64(d.Window.Dx()),
		H: side * float64(d.Window.Dy()),
	}
}

// painter paints a diagram at one place and size.
type painter struct {
	*Diagram
	canvas canvas.Canvas
	grid   canvas.Box // the whole of it, also outside the window
	side   float64    // of a cell
}

// Paint draws the diagram with its window in a box, on whose edge its border is centred.
func (d *Diagram) Paint(c canvas.Canvas, window canvas.Box) {
	p := painter{Diagram: d, canvas: c, side: window.W / float64(d.Window.Dx())}
	whole := p.side * float64(d.Board.Size())
	p.grid = canvas.Box{
		X: window.X - p.side*float64(d.Window.Min.X), Y: window.Y - p.side*float64(d.Window.Min.Y), W: whole, H: whole,
	}
	p.paintShapes(rule.Ground)
	for i, cell := range d.Cells {
		if cell.Shade != 0 && d.shows(i) {
			c.Fill(p.cellBox(i).Path(), cell.Shade)
		}
	}
	p.paintShapes(rule.Under)
	p.paintLines()
	p.paintShapes(rule.Over)
	p.paintCells()
}

func (d *Diagram) shows(cell int) bool {
	return image.Pt(cell%d.Board.Size(), cell/d.Board.Size()).In(d.Window)
}

func (p *painter) cellBox(cell int) canvas.Box {
	return p.grid.Tile(cell, p.Board.Size(), p.Board.Size())
}

// paintLines draws the lines between cells, thick where two regions meet.
func (p *painter) paintLines() {
	var thin, thick canvas.Path
	for _, upright := range []bool{false, true} {
		// The code is for level lines; upright ones swap x and y.
		turn := func(x, y int) (int, int) {
			if upright {
				return y, x
			}
			return x, y
		}
		stretch := func(line, from, to int) canvas.Path {
			return canvas.Line(p.corner(turn(from, line)), p.corner(turn(to, line)))
		}
		first, firstLine := turn(p.Window.Min.X, p.Window.Min.Y)
		last, lastLine := turn(p.Window.Max.X, p.Window.Max.Y)
		for line := firstLine; line <= lastLine; line++ {
			thin = append(thin, stretch(line, first, last)...)
			start := first
			for at := first; at <= last; at++ {
				if at < last && p.regionAt(turn(at, line-1)) != p.regionAt(turn(at, line)) {
					continue
				}
				if start < at {
					thick = append(thick, stretch(line, start, at)...)
				}
				start = at + 1
			}
		}
	}
	thinWidth := max(p.Thinnest, p.grid.W/600)
	p.canvas.Stroke(thin, canvas.Pen{Width: thinWidth})
	p.canvas.Stroke(thick, canvas.Pen{Width: max(1.5, 2.4*thinWidth, min(p.grid.W/120, p.side/9))})
}

func (p *painter) corner(x, y int) canvas.Point { return p.point(rule.Point{float64(x), float64(y)}) }

// regionAt returns -1 outside the grid.
func (d *Diagram) regionAt(col, row int) int {
	cell, isInside := d.Board.Step(0, row, col)
	if !isInside {
		return -1
	}
	return d.Board.Regions()[cell]
}

// regionsAreConnected reports whether borders alone show which cells belong together.
func regionsAreConnected(b *board.Board) bool {
	isInPieces := func(region board.Unit) bool { return !b.IsInOnePiece(b.Regions(), region.Cells[0]) }
	return !b.IsJigsaw() || !slices.ContainsFunc(b.Units()[2*b.Size():3*b.Size()], isInPieces)
}
