package lowclue

import (
	"fmt"
	"iter"
	"strings"
)

// SetCounts is the number of unavoidable sets of each size.
type SetCounts struct{ bySize []int }

// NewSetCounts returns counts of 0 for the sets of up to maxSize cells.
func NewSetCounts(maxSize int) SetCounts { return SetCounts{make([]int, maxSize+1)} }

// Add counts some sets.
func (c SetCounts) Add(sets []Cells) {
	for _, set := range sets {
		c.bySize[set.Len()]++
	}
}

// All yields each size and its count, from the least size that a set can have.
func (c SetCounts) All() iter.Seq2[int, int] {
	return func(yield func(size, count int) bool) {
		for size := MinSetSize; size < len(c.bySize) && yield(size, c.bySize[size]); size++ {
		}
	}
}

// Total returns the number of sets.
func (c SetCounts) Total() (total int) {
	for _, count := range c.bySize {
		total += count
	}
	return total
}

// String returns text such as "4:2 5:0 6:14 total:16".
func (c SetCounts) String() string {
	return fmt.Sprintf("%s total:%d", c.join("%d:%d", " "), c.Total())
}

// MarshalJSON returns an object such as {"4":2,"5":0,"6":14}, in that order.
func (c SetCounts) MarshalJSON() ([]byte, error) {
	return []byte("{" + c.join(`"%d":%d`, ",") + "}"), nil
}

func (c SetCounts) join(format, separator string) string {
	var pairs []string
	for size, count := range c.All() {
		pairs = append(pairs, fmt.Sprintf(format, size, count))
	}
	return strings.Join(pairs, separator)
}
