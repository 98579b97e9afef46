package bench

import (
	"fmt"
	"math"

	"github.com/sudoku/sudoku/draw/canvas"
)

// Plot draws every solver's sorted costs, and their tail, each on a linear and a
// log scale. On the last panel a heavy tail is a line that does not level off.
func Plot(reports []Report) canvas.Picture {
	measure, puzzles := reports[0].Measure, len(reports[0].sorted)
	tail := min(puzzles, max(10, puzzles/100))
	var all, slowest []curve
	for i, r := range reports {
		rising, falling := make([]canvas.Point, puzzles), make([]canvas.Point, tail)
		for rank, cost := range r.sorted {
			rising[rank] = canvas.Point{X: float64(rank + 1), Y: cost}
		}
		for rank := range falling {
			falling[rank] = canvas.Point{X: float64(rank + 1), Y: r.sorted[puzzles-1-rank]}
		}
		all = append(all, curve{Color: curveColor(i), Points: rising})
		slowest = append(slowest, curve{Color: curveColor(i), Points: falling})
	}
	cost := axis{Least: 1e-7, Label: duration}
	what := "Time"
	if measure == Guesses {
		cost, what = axis{Least: 1, Label: brief}, "Guesses"
	}
	var panels []panel
	for _, scale := range []string{"linear", "log"} {
		cost.Log = scale == "log"
		panels = append(panels, panel{
			Title: fmt.Sprintf("%s: all %s, %s scale", what, count(puzzles), scale), Curves: all, Y: cost,
			X: axis{Name: "puzzles, fastest first", Least: 1, Label: brief},
		}, panel{
			Title: fmt.Sprintf("%s: the slowest %s, %s scale", what, count(tail), scale), Curves: slowest, Y: cost,
			X: axis{Name: "puzzles, slowest first", Least: 1, Label: brief, Log: cost.Log},
		})
	}

	const keysAcross, keyHeight = 2, 22
	keysDown := (len(reports) + keysAcross - 1) / keysAcross
	area := canvas.Box{X: 10, Y: 10, W: 880, H: 580}
	key := canvas.Box{X: area.X + 64, Y: area.Y + area.H, W: area.W, H: float64(keysDown * keyHeight)}
	description := what + " for each puzzle, sorted"
	height := key.Y + key.H + 14
	return canvas.Picture{Width: 900, Height: height, Description: description, Paint: func(c canvas.Canvas) {
		for i, panel := range panels {
			panel.paint(c, area.Tile(i, 2, 2))
		}
		for i, r := range reports {
			at := key.Tile(i, keysAcross, keysDown).At(0, 0.5)
			c.Stroke(canvas.Line(at, xy(at.X+22, at.Y)), canvas.Pen{Width: 3, Color: curveColor(i)})
			c.Text(canvas.Point{X: at.X + 32, Y: at.Y}, r.label(), canvas.Font{Size: 13})
		}
	}}
}

// label warns that a curve's top is only where the solver gave up.
func (r Report) label() string {
	unsolved := 0
	for _, f := range r.Files {
		unsolved += f.Unsolved
	}
	if unsolved == 0 {
		return r.Method
	}
	return fmt.Sprintf("%s (gave up on %s)", r.Method, count(unsolved))
}

// brief writes 20,000 as 20k.
func brief(x float64) string {
	suffixes := []string{"", "k", "M", "G"}
	thousands := min(int(math.Log10(max(x, 1))+1e-9)/3, len(suffixes)-1)
	return number(x/math.Pow10(3*thousands)) + suffixes[thousands]
}
