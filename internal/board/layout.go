package board

import (
	"fmt"
	"slices"
	"sync"
)

// Layout is each cell's box or region, numbered from 0 in the order in which they
// first appear.
type Layout []int

// OrdinaryLayout returns boxes that are as square as the size allows, and wider
// than they are tall.
func OrdinaryLayout(size int) (Layout, error) {
	rows := OrdinaryBoxRows(size)
	if rows == 1 {
		return nil, fmt.Errorf("a %d×%[1]d grid has no ordinary boxes: give its regions, or boxes of 1×%[1]d", size)
	}
	return boxes(rows, size/rows), nil
}

// OrdinaryBoxRows returns the height of an ordinary box, or 1 for a size that has none.
func OrdinaryBoxRows(size int) int {
	best := 1
	for rows := 2; rows*rows <= size; rows++ {
		if size%rows == 0 {
			best = rows
		}
	}
	return best
}

// BoxLayout returns boxes of a shape.
func BoxLayout(size, rows, cols int) (Layout, error) {
	if rows < 1 || rows > size || size%rows != 0 || cols != size/rows {
		return nil, fmt.Errorf("boxes of %d×%d do not tile a %d×%[3]d grid: a box must have %[3]d cells",
			rows, cols, size)
	}
	return boxes(rows, cols), nil
}

func boxes(rows, cols int) Layout {
	size := rows * cols
	layout := make(Layout, size*size)
	for cell := range layout {
		band, stack := cell/size/rows, cell%size/cols
		layout[cell] = band*rows + stack
	}
	return layout
}

// RegionLayout takes a label for each cell. Cells with the same label make a
// region, which need not be connected.
func RegionLayout(size int, labels []int) (Layout, error) {
	if len(labels) != size*size {
		return nil, fmt.Errorf("the region layout has %d cells, and a %d×%[2]d grid has %d",
			len(labels), size, size*size)
	}
	layout := make(Layout, len(labels))
	numbers := map[int]int{}
	var counts []int
	for cell, label := range labels {
		if _, seen := numbers[label]; !seen {
			numbers[label] = len(counts)
			counts = append(counts, 0)
		}
		layout[cell] = numbers[label]
		counts[layout[cell]]++
	}
	for region, count := range counts {
		if count != size {
			first := slices.Index(layout, region)
			return nil, fmt.Errorf("the region at %s has %d cells, not %d",
				CellName(first/size, first%size), count, size)
		}
	}
	return layout, nil
}

// New returns the board that has rows, columns and a layout, and no constraints.
func New(layout Layout) *Board {
	size, _ := SizeOf(len(layout))
	b := &Board{size: size, regionOf: layout}
	regionKind := Region
	for rows := 1; rows <= size; rows++ { // regions may happen to be boxes
		if size%rows == 0 && slices.Equal(layout, boxes(rows, size/rows)) {
			b.boxRows, b.boxCols, regionKind = rows, size/rows, Box
		}
	}
	units := make([]Unit, 3*size)
	add := func(unit int, kind UnitKind, cell int) {
		units[unit].Kind = kind
		units[unit].Cells = append(units[unit].Cells, cell)
	}
	for cell, region := range layout {
		add(cell/size, Row, cell)
		add(size+cell%size, Column, cell)
		add(2*size+region, regionKind, cell)
	}
	return (&Builder{Board: b, units: units}).Build(nil)
}

var classic [MaxSize + 1]struct {
	once  sync.Once
	board *Board
	err   error
}

// Classic returns the board of a size with ordinary boxes and no constraints.
func Classic(size int) (*Board, error) {
	if err := CheckSize(size); err != nil {
		return nil, err
	}
	entry := &classic[size]
	entry.once.Do(func() {
		var layout Layout
		layout, entry.err = OrdinaryLayout(size)
		if entry.err == nil {
			entry.board = New(layout)
		}
	})
	return entry.board, entry.err
}

// Classic9 returns the ordinary 9×9 board.
func Classic9() *Board {
	board, _ := Classic(9) // nine has boxes, so this cannot fail
	return board
}
