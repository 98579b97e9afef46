package hitting

import (
	"cmp"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strconv"

	"github.com/sudoku/sudoku/internal/lowclue/hitting/layout"
)

// MaxCells is the number of cells that a Set has room for.
const MaxCells = layout.MaxCells

// Set is a set of cells.
type Set struct{ low, high uint64 }

// Only returns the set of one cell.
func Only(cell int) Set {
	high := uint64(cell) >> 6
	return Set{(high ^ 1) << (cell & 63), high << (cell & 63)}
}

// Below returns the cells from 0 to n-1.
func Below(n int) Set { return Set{1<<n - 1, 1<<max(n-64, 0) - 1} }

// Or returns the union of two sets.
func (s Set) Or(t Set) Set { return Set{s.low | t.low, s.high | t.high} }

// And returns the cells that two sets share.
func (s Set) And(t Set) Set { return Set{s.low & t.low, s.high & t.high} }

// Without returns the cells of s that are not in t.
func (s Set) Without(t Set) Set { return Set{s.low &^ t.low, s.high &^ t.high} }

// Meets reports whether two sets share a cell.
func (s Set) Meets(t Set) bool { return s.low&t.low|s.high&t.high != 0 }

// Within reports whether every cell of s is in t.
func (s Set) Within(t Set) bool { return s.Without(t).IsEmpty() }

// IsEmpty reports whether the set has no cells.
func (s Set) IsEmpty() bool { return s.low|s.high == 0 }

// Has reports whether a cell is in the set.
func (s Set) Has(cell int) bool { return s.Meets(Only(cell)) }

// Len returns the number of cells.
func (s Set) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// All yields the cells in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s.low; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros64(rest)) {
				return
			}
		}
		for rest := s.high; rest != 0; rest &= rest - 1 {
			if !yield(64 + bits.TrailingZeros64(rest)) {
				return
			}
		}
	}
}

// Compare orders sets by the first cell in which they differ, the set that lacks
// it first. That is how the puzzles of one grid sort as text.
func Compare(s, t Set) int {
	if s.low != t.low {
		return cmp.Compare(bits.Reverse64(s.low), bits.Reverse64(t.low))
	}
	return cmp.Compare(bits.Reverse64(s.high), bits.Reverse64(t.high))
}

// A set is written as a hexadecimal number in which cell c is bit c.
const highDigits, lowDigits = 5, 16

// MarshalText returns the set as 21 hexadecimal digits.
func (s Set) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%0*x%0*x", highDigits, s.high, lowDigits, s.low), nil
}

// UnmarshalText reads what MarshalText writes.
func (s *Set) UnmarshalText(text []byte) error {
	if len(text) == highDigits+lowDigits {
		high, highErr := strconv.ParseUint(string(text[:highDigits]), 16, MaxCells-64)
		low, lowErr := strconv.ParseUint(string(text[highDigits:]), 16, 64)
		if highErr == nil && lowErr == nil {
			*s = Set{low, high}
			return nil
		}
	}
	return fmt.Errorf("%+.40q is not a set of cells", text)
}

// unmetBySize overwrites dst with the live cells of the sets that a node has not
// met, smallest first. Sets of one size keep their order.
func unmetBySize(dst, sets []Set, node Node) []Set {
	var starts [MaxCells + 2]int
	for _, set := range sets {
		if !set.Meets(node.Chosen) {
			starts[set.And(node.Live).Len()+1]++
		}
	}
	for size := range MaxCells + 1 {
		starts[size+1] += starts[size]
	}
	count := starts[MaxCells+1]
	dst = slices.Grow(dst[:0], count)[:count]
	for _, set := range sets {
		if !set.Meets(node.Chosen) {
			live := set.And(node.Live)
			dst[starts[live.Len()]] = live
			starts[live.Len()]++
		}
	}
	return dst
}
