package show

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
	"time"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/draw/ink"
	"github.com/sudoku/sudoku/internal/teach/replay"
	"github.com/sudoku/sudoku/internal/teach/textbook"
	"github.com/sudoku/sudoku/internal/testkit/corpus"
)

func TestReelSamplesEvenly(t *testing.T) {
	const frames = 10
	reel, steps := NewReel(frames), int64(0)
	grid, _ := sudoku.ParseGrid(corpus.Euler1)
	problem, options := board.Classic9().Problem(grid.Digits(), nil), textbook.Options{Method: textbook.Backtrack}
	result, _ := replay.Run(t.Context(), problem, options, notation.Alphabet{}, func(s *replay.Scene) bool {
		reel.Add(s)
		steps = s.Number
		return true
	})
	for i, s := range reel.scenes {
		if s.Number != int64(i)*reel.Every() {
			t.Fatalf("frame %d is step %d, at 1 in %d", i, s.Number, reel.Every())
		}
	}
	file, err := reel.GIF(t.Context(), 4, result, "solved")
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if n := len(film.Image); n != int(steps/reel.Every())+2 || n > frames || n < frames/2 ||
		reel.ending.Number != steps {
		t.Errorf("%d frames of %d steps, at 1 in %d", n, steps, reel.Every())
	}
}

func TestFilmShowsEachFrameWhole(t *testing.T) {
	var film animation
	for x := range 3 {
		paint := func(c canvas.Canvas) { c.Fill(canvas.Box{X: float64(x), W: 1, H: 1}.Path(), ink.Blue) }
		err := film.add(canvas.Picture{Width: 3, Height: 1, Paint: paint}, time.Second/4)
		if err != nil {
			t.Fatal(err)
		}
	}
	file, _ := film.file()
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || !slices.Equal(decoded.Delay, []int{25, 25, 25}) {
		t.Fatalf("decoded %v, %v", decoded, err)
	}
	screen := image.NewRGBA(image.Rect(0, 0, 3, 1))
	for i, frame := range decoded.Image {
		draw.Draw(screen, frame.Rect, frame, image.Point{}, draw.Over)
		for x := range 3 {
			if c := screen.RGBAAt(x, 0); (c.R == 0) != (x == i) || c.A != 0xFF {
				t.Errorf("frame %d, pixel %d is %v", i, x, c)
			}
		}
	}
}
