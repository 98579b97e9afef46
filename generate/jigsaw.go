package generate

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

const (
	jigsawRounds  = 6 // of fillByTabu, before another layout is tried
	triesPerTrade = 200
)

// randomJigsaw returns a board with random regions and the constraints of another,
// and writes a solved grid of it.
//
// Large grids with ragged regions are very hard to fill, so the regions are bent
// only a little at first. Once there is a grid they are bent further, by trading
// cells that hold the same digit.
func randomJigsaw(ctx context.Context, like *board.Board, grid []uint8, random *rand.Rand) (*board.Board, error) {
	size := like.Size()
	blindTrades := 2 * size
	if size <= 10 { // small grids are easy to fill
		blindTrades = 12 * size
	}
	for {
		l := snakeLayout(like)
		l.bend(make([]uint8, len(grid)), 1+random.IntN(blindTrades), random)
		b, err := l.board()
		if err != nil {
			return nil, err
		}
		filled, err := fillByTabu(ctx, b, grid, jigsawRounds, random)
		if rule.HasMeanings(b) {
			filled, err = fillBySolver(ctx, b, grid, random)
		}
		if err != nil {
			return nil, err
		}
		if filled {
			l.bend(grid, 3*size, random)
			if b, err := l.board(); err != nil || b.IsJigsaw() && rule.Obeys(b, grid) {
				return b, err
			}
		}
	}
}

// layout is a jigsaw's regions while they are being bent into shape.
type layout struct {
	like     *board.Board // has the size and the constraints
	regionOf []int
}

// snakeLayout cuts compact regions from a path that winds through strips of the
// grid. Unlike boxes, that works for every size.
func snakeLayout(like *board.Board) layout {
	size := like.Size()
	l := layout{like, make([]int, size*size)}
	strips, laid := int(math.Round(math.Sqrt(float64(size)))), 0
	for strip := range strips {
		top, bottom := strip*size/strips, (strip+1)*size/strips
		for across := range size {
			col := across
			if strip%2 == 1 {
				col = size - 1 - across
			}
			for down := range bottom - top {
				row := top + down
				if across%2 == 1 {
					row = bottom - 1 - down
				}
				l.regionOf[row*size+col] = laid / size
				laid++
			}
		}
	}
	return l
}

// bend has neighbouring regions trade cells that are alike in a grid, which may
// be blank. It makes fewer trades than asked if few are possible.
func (l layout) bend(grid []uint8, trades int, random *rand.Rand) {
	var offers []int
	for tries := trades * triesPerTrade; tries > 0 && trades > 0; tries-- {
		cell := random.IntN(len(grid))
		side := board.Sides[random.IntN(len(board.Sides))]
		beside, ok := l.like.Step(cell, side.Down, side.Right)
		if !ok || l.regionOf[beside] == l.regionOf[cell] {
			continue
		}
		offers = offers[:0]
		for other, region := range l.regionOf {
			if region == l.regionOf[beside] && grid[other] == grid[cell] {
				offers = append(offers, other)
			}
		}
		other := offers[random.IntN(len(offers))]
		l.trade(cell, other)
		if l.like.IsInOnePiece(l.regionOf, other) && l.like.IsInOnePiece(l.regionOf, cell) {
			trades--
		} else {
			l.trade(cell, other)
		}
	}
}

func (l layout) trade(x, y int) { l.regionOf[x], l.regionOf[y] = l.regionOf[y], l.regionOf[x] }

// board returns the board with these regions.
func (l layout) board() (*board.Board, error) {
	specs := slices.DeleteFunc(rule.SpecsOf(l.like), rule.Spec.IsLayout)
	return rule.Compile(l.like.Size(), append(specs, rule.Regions(l.regionOf)))
}
