package generate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
)

// provenFewest is the least number of givens that a plain puzzle of a size can
// have. The figure for 9×9 is due to McGuire, Tugemann and Civario.
var provenFewest = [board.MaxSize + 1]int{4: 4, 6: 8, 9: 17}

const (
	// An easy puzzle's givens, out of 81.
	easyFewest, easyMost = 32, 38

	// Grids larger than this keep keptPercent of their cells, unless told otherwise.
	largestMinimal = 22
	keptPercent    = 49
)

func (o *order) setClues() error {
	size, cells := o.board.Size(), o.board.Cells()
	needed := 0
	if rule.Keeps(o.board, rule.DigitSwaps) && len(o.Variants) == 0 {
		needed = size - 1 // two digits that are not given could be swapped
	}
	if o.isPlain() {
		needed = max(needed, provenFewest[size])
	}
	o.fewest, o.most = o.MinClues, min(cmp.Or(o.MaxClues, cells), cells)
	possible := possibleCounts(o.orbits, cells)
	switch {
	case o.MinClues < 0 || o.MaxClues < 0:
		return errors.New("the number of clues cannot be negative")
	case o.fewest > cells:
		return fmt.Errorf("a %d×%[1]d grid has only %d cells for %d clues", size, cells, o.fewest)
	case o.fewest > o.most:
		return fmt.Errorf("no number of clues is at least %d and at most %d", o.fewest, o.most)
	case o.most < needed:
		return fmt.Errorf("no such %d×%[1]d puzzle has one solution with %d clues: it takes at least %d",
			size, o.most, needed)
	case !slices.Contains(possible[max(o.fewest, needed):o.most+1], true):
		return fmt.Errorf("no %d×%[1]d puzzle with %v symmetry has %s clues",
			size, o.Symmetry, rangeText(o.fewest, o.most))
	}
	o.setFloors(possible)
	return nil
}

// setFloors chooses where digging stops, given the counts that the symmetry allows.
func (o *order) setFloors(possible []bool) {
	cells := o.board.Cells()
	easyLeast := (cells*easyFewest + 80) / 81
	// An easy puzzle's many givens would leave a variant's clues nothing to do.
	isEasy := o.Level == explain.Easy && len(o.Variants) == 0
	if isEasy && easyLeast <= o.most && slices.Contains(possible[easyLeast:o.most+1], true) {
		o.fewest = max(o.fewest, easyLeast)
	}
	low, high := o.fewest, o.fewest
	nearMinimal := 3*o.fewest < cells
	switch {
	case nearMinimal && o.isClassic9():
		low, high = 0, 0 // minimal puzzles with this many givens are common enough
	case nearMinimal:
		// Digging stops at the fewest only if the puzzle is not minimal by then.
	case o.MaxClues != 0:
		high = o.most // a range beyond minimal puzzles is used evenly
	case isEasy:
		high = cells * easyMost / 81
	}
	if o.board.Size() > largestMinimal {
		low = max(low, min(cells*keptPercent/100, o.most-3)) // one of any four counts is possible
	}
	for floor := low; floor <= o.most && (floor <= high || o.floors == nil); floor++ {
		if possible[floor] {
			o.floors = append(o.floors, floor)
		}
	}
}
