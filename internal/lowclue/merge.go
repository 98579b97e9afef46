package lowclue

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/base/halt"
	"github.com/sudoku/sudoku/internal/lowclue/hitting"
	"github.com/sudoku/sudoku/internal/lowclue/journal"
)

// Merged is what the journals of a search hold between them.
type Merged struct {
	Clues  int
	Keep   string // the clues that were kept, or empty
	Shards int
	Grids  int64 // the number that were searched, if the search is complete

	// The numbers, from 1, of the shards that have no journal, and of those that
	// have one but have not finished.
	Missing, Unfinished []int

	// Found holds the grids that have puzzles, in the order of the input. They have
	// no rules, so they can be written out but not searched.
	Found []Result
}

// IsComplete reports whether every piece of every shard is in the journals.
func (m *Merged) IsComplete() bool { return len(m.Missing)+len(m.Unfinished) == 0 }

// Merge joins the journals in a directory. It changes none of them, and may be
// called while they are being written.
func Merge(ctx context.Context, dir string) (*Merged, error) {
	what, shards, err := readShards(ctx, dir)
	if err != nil {
		return nil, err
	}
	m := &Merged{Clues: what.Clues, Keep: what.Keep, Shards: what.Shards}
	var found []finding
	var lots int64
	for number := 1; number <= what.Shards; number++ {
		h := shards[number]
		if h == nil {
			m.Missing = append(m.Missing, number)
			continue
		}
		if !h.done {
			m.Unfinished = append(m.Unfinished, number)
		}
		found = append(found, h.found...)
		lots += h.saved.Lots
	}
	if m.IsComplete() {
		if what.Lots != 0 && lots != what.Lots {
			const text = "%s: every shard has finished, but they searched %d grids or parts of grids, not %d"
			return nil, fmt.Errorf(text, dir, lots, what.Lots)
		}
		m.Grids = cmp.Or(what.Grids, lots)
	}
	m.Found = join(found, what.Catalogue != 0, !m.IsComplete())
	return m, nil
}

// readShards returns the history of each shard by its number.
func readShards(ctx context.Context, dir string) (what search, shards map[int]*history, err error) {
	paths, err := journalsIn(dir)
	if err != nil {
		return what, nil, err
	}
	shards = map[int]*history{}
	var first string
	for _, path := range paths {
		h := new(history)
		if err := cmp.Or(halt.Check(ctx), journal.Read(path, h.add)); err != nil {
			return what, nil, err
		}
		if h.header == (header{}) {
			continue
		}
		if first == "" {
			first, what = path, h.search
		}
		if err := h.differs(what); err != nil {
			return what, nil, fmt.Errorf("%s does not belong with %s: %w", path, first, err)
		}
		// Of two copies, the one that got further holds all that the other does.
		if other := shards[h.Shard]; other == nil || h.done || other.saved.isBefore(h.saved) {
			shards[h.Shard] = h
		}
	}
	if first == "" {
		return what, nil, fmt.Errorf("%s: no journals found", dir)
	}
	return what, shards, nil
}

// join gathers the findings of each grid. The shards of a catalogue number their
// grids apart, but its order is that of the text.
func join(findings []finding, isCatalogue, partial bool) (found []Result) {
	compare := func(a, b finding) int {
		if isCatalogue {
			return strings.Compare(a.Grid, b.Grid)
		}
		return cmp.Or(cmp.Compare(a.Index, b.Index), strings.Compare(a.Grid, b.Grid))
	}
	slices.SortFunc(findings, compare)
	for i, f := range findings {
		if i == 0 || compare(findings[i-1], f) != 0 {
			found = append(found, Result{Index: f.Index, Grid: Grid{symbols: f.Grid}, Partial: partial})
		}
		last := &found[len(found)-1]
		last.Puzzles = append(last.Puzzles, f.Puzzles...)
	}
	for _, f := range found {
		slices.SortFunc(f.Puzzles, hitting.Compare)
	}
	return found
}

// Ranges writes rising numbers as sbatch --array takes them: "1-3,7".
func Ranges(numbers []int) string {
	var ranges []string
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		text := strconv.Itoa(numbers[0])
		if n > 1 {
			text += "-" + strconv.Itoa(numbers[n-1])
		}
		ranges, numbers = append(ranges, text), numbers[n:]
	}
	return strings.Join(ranges, ",")
}
