// Package layout has the numbers of package hitting's lower bound, which its Go
// and its generated assembly share. That package's bound.go explains the words.
package layout

// Lanes is the number of nodes that are bounded at once. A row has 16 bits for each.
const (
	Lanes    = 16
	RowBytes = 2 * Lanes
)

// These limits keep every sum within 16 bits.
const (
	MaxCells   = 81
	MaxSets    = 200
	MaxSetSize = 12
	MaxWeight  = 127
)

// These decide only the speed. They were fitted to the numbers of nodes in 16-clue searches.
const (
	Price     = 100
	Threshold = 87
	Target    = 40
	MaxBonus  = 40
)

// Sixteenths holds, for each size of set from 1, how much of the gap between its
// pressures and the target a sweep adds to its weight. All its cells feel the
// change, so a large set moves less.
var Sixteenths = [MaxSetSize]uint8{13, 11, 9, 8, 7, 6, 6, 5, 5, 5, 4, 4}

// A cell's level is its load on top of a base, which tells what kind of cell it is.
// Its pressure is how far the level is above NoPressure.
const (
	NoPressure = 1 << 15

	// A dead cell's base is 0, from which no load can reach a live cell's levels.
	// A live cell's pressure stays below twice the target, since a weight rises only
	// while the pressures on its set are below the target.
	LiveBase = NoPressure - Threshold

	// A chosen cell's pressure takes all the weight off its sets in one sweep.
	ChosenBase = LiveBase + 1024
)

// A live cell's score is its level above ScoreBase, and its bonus. Any other has just
// the bonus, which is less. A score is shifted by CellBits to make room for its cell.
const (
	ScoreBase = LiveBase - MaxBonus - 1
	CellBits  = 7
)
