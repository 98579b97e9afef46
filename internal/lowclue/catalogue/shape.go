package catalogue

import (
	"fmt"
	"slices"
	"sync"
)

const (
	maxSize     = 9
	maxBandRows = 3
)

// Digits count from 0 in this package.
type (
	row  [maxSize]uint8
	grid [maxSize]row
)

// shape is a size of grid, and what is known about its bands.
type shape struct {
	size     int
	bandRows int   // also the number of stacks
	boxCols  int   // also the number of bands
	classes  int64 // of grid, as published

	boxOf [maxSize][maxSize]uint8
	views []view            // every way to choose the rows' order and the first box
	tops  []grid            // the least band of each class, in rising order
	class map[uint64]uint16 // the index in tops for the key of any band
}

// view is an order of a band's rows and columns.
type view struct {
	rows [maxBandRows]uint8
	cols [maxSize]uint8
}

var (
	shape4 = sync.OnceValue(func() *shape { return newShape(2, 2, 2) })
	shape6 = sync.OnceValue(func() *shape { return newShape(2, 3, 49) })
	shape9 = sync.OnceValue(func() *shape { return newShape(3, 3, 5_472_730_538) })
)

func shapeOf(size int) (*shape, error) {
	switch size {
	case 4:
		return shape4(), nil
	case 6:
		return shape6(), nil
	case 9:
		return shape9(), nil
	}
	return nil, fmt.Errorf("there is a catalogue for sizes 4, 6 and 9, not for %d", size)
}

func newShape(bandRows, boxCols int, classes int64) *shape {
	s := &shape{size: bandRows * boxCols, bandRows: bandRows, boxCols: boxCols, classes: classes}
	for r := range s.size {
		for c := range s.size {
			s.boxOf[r][c] = uint8(r/bandRows*bandRows + c/boxCols)
		}
	}
	s.listViews()
	s.classifyBands()
	return s
}

func (s *shape) listViews() {
	for _, rows := range permutations(s.bandRows) {
		for stack := range s.bandRows {
			for _, cols := range permutations(s.boxCols) {
				var v view
				copy(v.rows[:], rows)
				for i := range s.size { // the other stacks follow in any order
					v.cols[i] = uint8((stack*s.boxCols + i) % s.size)
				}
				for i, col := range cols {
					v.cols[i] = uint8(stack*s.boxCols) + col
				}
				s.views = append(s.views, v)
			}
		}
	}
}

// permutations returns every order of 0 to n-1, the rising one first.
func permutations(n int) (all [][]uint8) {
	if n == 0 {
		return [][]uint8{{}}
	}
	for _, shorter := range permutations(n - 1) {
		for at := n - 1; at >= 0; at-- {
			all = append(all, slices.Insert(slices.Clone(shorter), at, uint8(n-1)))
		}
	}
	return all
}

// classifyBands meets the bands in rising order, so the first of each class is
// its least. Two digits of a box's row always share a box in another row, so a
// least band's second row starts with the first two digits of the second box.
func (s *shape) classifyBands() {
	s.class = map[uint64]uint16{}
	f := filler{shape: s}
	for col := range s.size {
		f.place(0, col, uint8(col))
	}
	f.place(1, 0, uint8(s.boxCols))
	f.place(1, 1, uint8(s.boxCols+1))
	f.fill(1, 2, s.bandRows, func() bool {
		band := f.grid[:s.bandRows]
		key, _ := s.normalise(band, &s.views[0])
		if _, known := s.class[key]; !known {
			for i := range s.views {
				key, _ := s.normalise(band, &s.views[i])
				s.class[key] = uint16(len(s.tops))
			}
			s.tops = append(s.tops, f.grid)
		}
		return true
	})
}

// classOf returns the index in tops of a band's class.
func (s *shape) classOf(band []row) int {
	key, _ := s.normalise(band, &s.views[0])
	return int(s.class[key])
}

// normalise names the digits of a band by their places in the first box of a
// view, and sorts the other columns and stacks. It returns the result as a key,
// and the order of the columns. Two bands are of one class exactly if some views
// of them have the same key.
func (s *shape) normalise(band []row, v *view) (key uint64, cols [maxSize]uint8) {
	const digitBits = 4
	var name [1 << digitBits]uint16
	for r, from := range v.rows[:s.bandRows] {
		for c, col := range v.cols[:s.boxCols] {
			name[band[from][col]] = uint16(r*s.boxCols + c)
		}
	}

	// A column is its digits and then its index, so that sorting carries that along.
	var columns [maxSize]uint16
	for c := s.boxCols; c < s.size; c++ {
		col, column := v.cols[c], uint16(0)
		for _, from := range v.rows[:s.bandRows] {
			column = column<<digitBits | name[band[from][col]]
		}
		columns[c] = column<<digitBits | uint16(col)
	}
	for c := s.boxCols; c < s.size; c += s.boxCols {
		sortFew(columns[c : c+s.boxCols])
	}
	if s.size == maxSize && columns[3] > columns[6] {
		second, third := (*[3]uint16)(columns[3:]), (*[3]uint16)(columns[6:])
		*second, *third = *third, *second
	}

	cols = v.cols
	for c := s.boxCols; c < s.size; c++ {
		cols[c] = uint8(columns[c] % (1 << digitBits))
	}
	for _, column := range columns[s.boxCols : s.size-1] { // the last follows from the rest
		key = key<<(maxBandRows*digitBits) | uint64(column>>digitBits)
	}
	return key, cols
}

// sortFew sorts two or three values without branching on them.
func sortFew[T uint16 | uint64](v []T) {
	v[0], v[1] = min(v[0], v[1]), max(v[0], v[1])
	if len(v) > 2 {
		v[1], v[2] = min(v[1], v[2]), max(v[1], v[2])
		v[0], v[1] = min(v[0], v[1]), max(v[0], v[1])
	}
}
