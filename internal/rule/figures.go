package rule

import (
	"math"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/board"
)

// This file has the figures from which the kinds make their drawings.

// hairline is the width of outlines.
const hairline = 0.03

// pointIn returns the point that lies some fractions of the way across and down a cell.
func pointIn(b *board.Board, cell int, across, down float64) Point {
	return Point{float64(cell%b.Size()) + across, float64(cell/b.Size()) + down}
}

func shadeCells(b *board.Board, cells []int) (shapes []Shape) {
	for _, cell := range cells {
		shapes = append(shapes, polygon(Ground, Shade, square(middle(b, cell), 0.5)...))
	}
	return shapes
}

func middle(b *board.Board, cell int) Point { return pointIn(b, cell, 0.5, 0.5) }

// border returns the middle of the side that a clue's two cells share.
func border(b *board.Board, c board.Constraint) Point {
	return middle(b, c.Cells[0]).towards(middle(b, c.Cells[1]), 0.5)
}

// towards returns the point that lies some way from p to another. A negative way leads off.
func (p Point) towards(other Point, way float64) Point {
	scale := way / math.Hypot(other[0]-p[0], other[1]-p[1])
	return p.moved(scale*(other[0]-p[0]), scale*(other[1]-p[1]))
}

// moved rounds its result, so that drawings are short and the same on every CPU.
func (p Point) moved(right, down float64) Point {
	return Point{math.Round(1000*(p[0]+right)) / 1000, math.Round(1000*(p[1]+down)) / 1000}
}

func square(centre Point, reach float64) []Point {
	return []Point{
		centre.moved(-reach, -reach), centre.moved(reach, -reach),
		centre.moved(reach, reach), centre.moved(-reach, reach),
	}
}

func polygon(layer Layer, fill Ink, corners ...Point) Shape {
	return Shape{Form: Path, Layer: layer, Points: corners, Closed: true, Fill: fill}
}

func stroke(layer Layer, ink Ink, width float64, points ...Point) Shape {
	return Shape{Form: Path, Layer: layer, Points: points, Stroke: ink, Width: width}
}

// line runs through the middles of cells.
func line(b *board.Board, cells []int, ink Ink, width float64, dashes ...float64) Shape {
	shape := Shape{Form: Path, Layer: Under, Stroke: ink, Width: width, Dashes: dashes}
	for _, cell := range cells {
		shape.Points = append(shape.Points, middle(b, cell))
	}
	return shape
}

// BranchesOf cuts a line where it goes on from an earlier cell than the last.
func BranchesOf(b *board.Board, cells []int) [][]int {
	branches := [][]int{{cells[0]}}
	for i := 1; i < len(cells); i++ {
		if join := joinOf(b, cells, i); join < i-1 {
			branches = append(branches, []int{cells[join]})
		}
		last := &branches[len(branches)-1]
		*last = append(*last, cells[i])
	}
	return branches
}

// hollowLine is two thin lines side by side.
func hollowLine(b *board.Board, cells []int, ink Ink, width, gap float64) (shapes []Shape) {
	branches := BranchesOf(b, cells)
	for _, branch := range branches {
		shapes = append(shapes, line(b, branch, ink, width))
	}
	for _, branch := range branches {
		shapes = append(shapes, line(b, branch, Paper, gap))
	}
	return shapes
}

func disc(layer Layer, centre Point, radius float64, fill Ink) Shape {
	return Shape{Form: Circle, Layer: layer, Points: []Point{centre}, Radius: radius, Fill: fill}
}

func ring(layer Layer, centre Point, radius float64, ink Ink) Shape {
	shape := disc(layer, centre, radius, Paper)
	shape.Stroke, shape.Width = ink, hairline
	return shape
}

// endRings circles the first and the last cell of a line.
func endRings(b *board.Board, cells []int) []Shape {
	return []Shape{ring(Under, middle(b, cells[0]), 0.4, Grey), ring(Under, middle(b, cells[len(cells)-1]), 0.4, Grey)}
}

// chevron returns the corners of a V whose tip points away from a point.
func chevron(from, tip Point, reach float64) []Point {
	base := tip.towards(from, reach)
	right, down := base[1]-tip[1], tip[0]-base[0]
	return []Point{base.moved(right, down), tip, base.moved(-right, -down)}
}

func label(centre Point, text string, size float64) Shape {
	return Shape{Form: Label, Layer: Over, Points: []Point{centre}, Text: text, Size: size, Fill: Black}
}

// cornerLabel writes in the top left corner of a cell, on a patch that hides any outline.
func cornerLabel(b *board.Board, cell int, text string) []Shape {
	const size, margin, digitWidth = 0.29, 0.06, 0.165
	width := digitWidth*float64(len(text)) + margin
	corner := pointIn(b, cell, margin, margin)
	patch := []Point{corner, corner.moved(width, 0), corner.moved(width, size), corner.moved(0, size)}
	return []Shape{polygon(Over, Paper, patch...), label(corner.moved(width/2, size/2), text, size)}
}

// valueInCorner labels the first cell of a clue that has a value.
func valueInCorner(b *board.Board, c board.Constraint) []Shape {
	if len(c.Values) == 0 {
		return nil
	}
	return cornerLabel(b, c.Cells[0], strconv.Itoa(c.Values[0]))
}

// valueOnLine writes a line's value between its first two cells, if it is unusual.
func valueOnLine(b *board.Board, c board.Constraint, ink Ink) []Shape {
	if !hasUnusualValue(b, c) {
		return nil
	}
	first, second := middle(b, c.Cells[0]), middle(b, c.Cells[1])
	halfway := Point{(first[0] + second[0]) / 2, (first[1] + second[1]) / 2}
	return []Shape{ring(Over, halfway, 0.18, ink), label(halfway, strconv.Itoa(c.Values[0]), 0.26)}
}

// dashedLine has a dot at each end, which could else fall in a gap.
func dashedLine(b *board.Board, cells []int, ink Ink, width float64, dashes ...float64) []Shape {
	path := line(b, cells, ink, width, dashes...)
	first, last := path.Points[0], path.Points[len(cells)-1]
	return []Shape{path, disc(Under, first, 0.14, ink), disc(Under, last, 0.14, ink)}
}

// outline runs just inside the edge of some cells, a straight side at a time.
func outline(b *board.Board, cells []int, ink Ink, dashes ...float64) (shapes []Shape) {
	const inset = 0.1
	has := func(cell int, step [2]int) bool {
		other, ok := b.Step(cell, step[0], step[1])
		return ok && slices.Contains(cells, other)
	}
	// end follows a side along from a cell to where it turns.
	end := func(cell int, out, along [2]int) Point {
		for has(cell, along) && !has(cell, [2]int{along[0] + out[0], along[1] + out[1]}) {
			cell, _ = b.Step(cell, along[0], along[1])
		}
		reach := 0.5 - inset
		if has(cell, along) { // it turns outwards
			reach = 0.5 + inset
		}
		offset := func(axis int) float64 { return (0.5-inset)*float64(out[axis]) + reach*float64(along[axis]) }
		return middle(b, cell).moved(offset(1), offset(0))
	}
	for _, cell := range cells {
		for _, out := range [...][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
			if has(cell, out) {
				continue
			}
			along, back := [2]int{out[1], out[0]}, [2]int{-out[1], -out[0]}
			side := stroke(Over, ink, hairline, end(cell, out, along), end(cell, out, back))
			side.Dashes = dashes
			if !slices.ContainsFunc(shapes, func(s Shape) bool { return slices.Equal(s.Points, side.Points) }) {
				shapes = append(shapes, side)
			}
		}
	}
	return shapes
}

// outside returns the middle of the place beyond the grid from which a clue looks along its cells.
func outside(b *board.Board, c board.Constraint) Point {
	down, right := firstStep(b, c.Cells)
	return middle(b, c.Cells[0]).moved(float64(-right), float64(-down))
}

// outsideValue writes a clue's value outside the grid. Clues that share the place are
// set side by side. It also returns the label's middle, and how far a frame may reach.
func outsideValue(b *board.Board, c board.Constraint) (text Shape, centre Point, reach float64) {
	centre = outside(b, c)
	sharers := slices.DeleteFunc(slices.Clone(b.Clues()), func(other board.Constraint) bool {
		return !KindOf(other).IsOutside || outside(b, other) != centre
	})
	reach = 0.36
	if len(sharers) > 1 {
		room := 1 / float64(len(sharers))
		shift := room*(float64(slices.IndexFunc(sharers, c.Equal))+0.5) - 0.5
		centre, reach = centre.moved(shift, shift), room/2
	}
	return label(centre, strconv.Itoa(c.Values[0]), 1.2*reach), centre, reach
}
