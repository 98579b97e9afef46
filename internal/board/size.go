package board

import (
	"fmt"
	"math"
)

// The sizes that a board may have: its side, and its number of digits.
const (
	MinSize = 4
	MaxSize = 25
)

// CheckSize returns an error for a size that no board can have.
func CheckSize(size int) error {
	if size < MinSize || size > MaxSize {
		return fmt.Errorf("size %d is not supported: sizes run from %d to %d", size, MinSize, MaxSize)
	}
	return nil
}

// SizeOf returns the size of the board that has a number of cells.
func SizeOf(cells int) (size int, ok bool) {
	size = int(math.Sqrt(float64(cells)))
	return size, size*size == cells && MinSize <= size && size <= MaxSize
}
