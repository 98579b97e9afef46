// Package draw makes a picture of a puzzle, or of a game in progress, under any rules.
// [canvas.Picture.SVG] writes it as SVG, and package raster as PNG.
package draw

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/draw/diagram"
	"github.com/sudoku/sudoku/internal/draw/ink"
	"github.com/sudoku/sudoku/internal/draw/measure"
	"github.com/sudoku/sudoku/internal/rule"
)

// Board is what a picture shows. Only the puzzle is needed, and it need not be solvable.
type Board struct {
	_ struct{}

	Puzzle    sudoku.Puzzle     // its givens are bold
	Entries   sudoku.Grid       // a player's digits, which are blue
	Marks     sudoku.Candidates // a player's pencil marks
	Solution  sudoku.Grid       // fills the cells that are still open
	Highlight []sudoku.Cell     // are shaded yellow

	// Candidates pencils in, in place of Marks, each digit that no peer holds.
	Candidates bool

	Title   string // goes above the grid
	NoNotes bool   // leaves out the sentences under the grid that state its rules

	// Symbols, if set, are drawn for each digit from 1. The default is 1-9 and A-P.
	Symbols []string

	// Width is the picture's, in pixels. If it is 0, a 9×9 grid's is 470.
	Width int
}

// The lengths in a picture, before it is scaled to its Width.
const (
	margin      = 10
	titleHeight = 36
	noteHeight  = 20
	noteSize    = 14
)

// Picture returns the board under its title and over its notes. It is an error if
// its parts differ in size.
func (b Board) Picture() (canvas.Picture, error) {
	d, err := b.diagram()
	if err != nil {
		return canvas.Picture{}, err
	}
	size, extent := d.Board.Size(), d.Extent()
	cell := float64(max(40, 450/size))
	frame := canvas.Box{X: margin, Y: margin, W: cell * extent.W, H: cell * extent.H}
	title := strings.Join(strings.Fields(b.Title), " ")
	if title != "" {
		frame.Y += titleHeight
	}
	noteFont := canvas.Font{Size: noteSize, Color: ink.DarkGrey}
	var notes []string
	for _, sentence := range b.notes(d.Board) {
		notes = append(notes, measure.Wrap(averageRuler{}, sentence, noteFont, frame.W)...)
	}
	picture := canvas.Picture{
		Width:       frame.W + 2*margin,
		Height:      frame.Y + frame.H + margin + noteHeight*float64(len(notes)),
		Description: cmp.Or(title, "Sudoku"),
	}
	picture.Scale = float64(b.Width) / picture.Width
	picture.Paint = func(c canvas.Canvas) {
		titleFont := canvas.Font{Size: 22, Bold: true, Align: canvas.Center}
		measure.WriteFitted(c, canvas.Point{X: picture.Width / 2, Y: margin + 14}, title, titleFont, frame.W)
		d.Paint(c, d.Place(frame))
		for i, note := range notes {
			at := canvas.Point{X: margin, Y: frame.Y + frame.H + noteHeight*(float64(i)+0.8)}
			measure.WriteFitted(c, at, note, noteFont, frame.W)
		}
	}
	return picture, nil
}

// averageRuler measures the notes, since a picture has its height before it has a font.
type averageRuler struct{}

func (averageRuler) TextWidth(text string, font canvas.Font) float64 {
	return 0.5 * font.Size * float64(len(text))
}

func (b *Board) notes(rules *board.Board) []string {
	switch {
	case b.NoNotes:
		return nil
	case b.Puzzle.Candidates.IsZero():
		return rule.Sentences(rules)
	}
	return append(rule.Sentences(rules), diagram.SukakuNote)
}

func (b *Board) diagram() (diagram.Diagram, error) {
	d, err := diagram.OfPuzzle(b.Puzzle, board.Symbols(b.Symbols).Of)
	if err != nil {
		return d, err
	}
	if err := b.checkParts(); err != nil {
		return d, err
	}
	d.Enter(b.Entries, ink.Blue)
	d.Enter(b.Solution, canvas.Black)
	if b.Candidates {
		d.PencilIn()
	} else {
		for i, marks := range board.SetsOf(b.Marks) {
			d.Cells[i].Candidates = cmp.Or(marks, d.Cells[i].Candidates)
		}
	}
	for _, cell := range b.Highlight {
		d.Cells[cell.Row*d.Board.Size()+cell.Col].Shade = ink.PaleYellow
	}
	return d, nil
}

func (b *Board) checkParts() error {
	size := b.Puzzle.Size()
	if err := board.CheckParts(size, b.Solution, b.Entries, b.Marks); err != nil {
		return err
	}
	for _, cell := range b.Highlight {
		if min(cell.Row, cell.Col) < 0 || max(cell.Row, cell.Col) >= size {
			return fmt.Errorf("%v is off the %d×%[2]d grid", cell, size)
		}
	}
	if b.Width < 0 {
		return fmt.Errorf("a picture cannot be %d pixels wide", b.Width)
	}
	return nil
}
