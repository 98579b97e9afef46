package lowclue

import (
	"fmt"
	"iter"
	"strings"
)

// Census counts unavoidable sets by their size.
type Census struct{ bySize []int }

// NewCensus returns an empty census of the sets of up to maxSize cells.
func NewCensus(maxSize int) Census { return Census{make([]int, maxSize+1)} }

// Add counts some sets.
func (c Census) Add(sets []Cells) {
	for _, set := range sets {
		c.bySize[set.Len()]++
	}
}

// All yields each size and its count, from the least size that a set can have.
func (c Census) All() iter.Seq2[int, int] {
	return func(yield func(size, count int) bool) {
		for size := MinSetSize; size < len(c.bySize) && yield(size, c.bySize[size]); size++ {
		}
	}
}

// Total returns the number of sets.
func (c Census) Total() (total int) {
	for _, count := range c.bySize {
		total += count
	}
	return total
}

// String returns text such as "4:2 5:0 6:14 total:16".
func (c Census) String() string {
	return fmt.Sprintf("%s total:%d", c.join("%d:%d", " "), c.Total())
}

// MarshalJSON returns an object such as {"4":2,"5":0,"6":14}, in that order.
func (c Census) MarshalJSON() ([]byte, error) { return []byte("{" + c.join(`"%d":%d`, ",") + "}"), nil }

func (c Census) join(format, separator string) string {
	var pairs []string
	for size, count := range c.All() {
		pairs = append(pairs, fmt.Sprintf(format, size, count))
	}
	return strings.Join(pairs, separator)
}
