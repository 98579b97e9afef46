package show

import (
	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/internal/draw/diagram"
	"github.com/sudoku/sudoku/internal/draw/ink"
	"github.com/sudoku/sudoku/internal/draw/measure"
	"github.com/sudoku/sudoku/internal/teach/replay"
)

// picture returns the board over two lines of text.
func picture(s *replay.Scene, caption, footnote string) canvas.Picture {
	const margin = 14
	size := s.Board.Size()
	side := float64(size * max(28, 450/size))
	d := diagram.New(s.Board, s.Position.Digits)
	d.Symbol = s.Alphabet.Symbol
	for i := range d.Cells {
		cell := &d.Cells[i]
		cell.Ink = [...]canvas.Color{given: canvas.Black, guessed: ink.Red, deduced: ink.Blue}[originOf(s, i)]
		cell.Bold = originOf(s, i) != deduced
		cell.Shade = [...]canvas.Color{reason: ink.PaleBlue, changed: ink.PaleYellow, failed: ink.PaleRed}[partOf(s, i)]
		if size <= 9 { // more would be too small to read
			cell.Candidates = s.Marks(i)
		}
	}
	return canvas.Picture{Width: side + 2*margin, Height: side + 2*margin + 44, Paint: func(c canvas.Canvas) {
		d.Paint(c, canvas.Box{X: margin, Y: margin, W: side, H: side})
		below := func(y float64) canvas.Point { return canvas.Point{X: margin, Y: margin + side + y} }
		measure.WriteFitted(c, below(20), caption, canvas.Font{Size: 15}, side)
		measure.WriteFitted(c, below(41), footnote, canvas.Font{Size: 13, Color: ink.DarkGrey}, side)
	}}
}
