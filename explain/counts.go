package explain

import (
	"encoding/json"
	"fmt"
	"iter"

	"github.com/sudoku/sudoku/internal/human/technique"
)

// Counts is how many steps use each technique. Values can be compared with ==.
type Counts struct {
	steps [technique.Limit]uint16 // a step takes one of at most 25³ candidates
}

// Of returns the number of steps that use a technique.
func (c Counts) Of(t Technique) int {
	if int(t) >= len(c.steps) {
		return 0
	}
	return int(c.steps[t])
}

// All yields each technique that is used and its count, easiest first.
func (c Counts) All() iter.Seq2[Technique, int] {
	return func(yield func(Technique, int) bool) {
		for _, t := range easiestFirst() {
			if n := c.Of(t); n > 0 && !yield(t, n) {
				return
			}
		}
	}
}

// MarshalJSON returns an object such as {"hidden-single":50,"x-wing":1}, easiest
// first. The error is always nil.
func (c Counts) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for t, n := range c.All() {
		if len(text) > 1 {
			text = append(text, ',')
		}
		text = fmt.Appendf(text, "%q:%d", t, n)
	}
	return append(text, '}'), nil
}

// UnmarshalJSON reads what MarshalJSON returns.
func (c *Counts) UnmarshalJSON(text []byte) error {
	var steps map[Technique]uint16
	if err := json.Unmarshal(text, &steps); err != nil {
		return err
	}
	*c = Counts{}
	for t, n := range steps {
		c.steps[t] = n
	}
	return nil
}
