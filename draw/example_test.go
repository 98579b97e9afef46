package draw_test

import (
	"bytes"
	"fmt"
	"image/png"
	"log"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/draw"
	"github.com/sudoku/sudoku/draw/raster"
)

func Example() {
	givens, err := sudoku.ParseGrid("12.. 3..2 .14. 4..1")
	if err != nil {
		log.Fatal(err)
	}
	picture, err := draw.Board{Puzzle: sudoku.Puzzle{Givens: givens}, Title: "Monday"}.Picture()
	if err != nil {
		log.Fatal(err)
	}
	svg := picture.SVG()
	fmt.Printf("%s\n", bytes.Split(svg, []byte("\n"))[1])
	// Output: <title>Monday</title>
}

// A game in progress, as a PNG file 600 pixels wide.
func Example_png() {
	givens, err := sudoku.ParseGrid("12.. 3..2 .14. 4..1")
	if err != nil {
		log.Fatal(err)
	}
	picture, err := draw.Board{
		Puzzle:     sudoku.Puzzle{Givens: givens},
		Entries:    sudoku.MustGrid(make([]uint8, 16)).With(0, 2, 3),
		Highlight:  []sudoku.Cell{{Row: 0, Col: 2}},
		Candidates: true,
		Width:      600,
	}.Picture()
	if err != nil {
		log.Fatal(err)
	}
	file, err := raster.PNG(picture, raster.Typeface{})
	if err != nil {
		log.Fatal(err)
	}
	config, err := png.DecodeConfig(bytes.NewReader(file))
	fmt.Println(config.Width, config.Height, err)
	// Output: 600 600 <nil>
}
