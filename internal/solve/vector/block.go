// Package vector prunes sixteen search nodes of one variant puzzle at once, each in a lane
// of an AVX2 register or of a pair of NEON registers, for sizes up to 9.
//
// A puzzle's rules are written into a program. A sweep runs every rule of it on every lane,
// with no branch that depends on a digit. That does more work than pruning only what has
// changed, and still takes a fraction of the time.
package vector

import (
	"math"
	"slices"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/solve/vector/layout"
)

//go:generate go run -C ../../_asm ./vector -isa AVX2 -out ../solve/vector/avx2_amd64.s -stubs ../solve/vector/avx2_amd64.go -pkg vector
//go:generate go run -C ../../_asm ./vector -isa NEON -out ../solve/vector/neon_arm64.s -stubs ../solve/vector/neon_arm64.go -pkg vector

const (
	// Lanes is the number of nodes in a block.
	Lanes = layout.Lanes

	// MaxSize is the largest size that fits the lanes.
	MaxSize = 9
)

// Block is a search node in each lane.
type Block struct {
	memory layout.Block
	before layout.Vector // the candidates before the last sweep
}

// Load puts a node in a lane.
func (b *Block) Load(lane int, candidates []board.Digits) {
	for cell, digits := range candidates {
		b.memory.Plain.Digits[cell][lane%Lanes] = uint16(digits)
	}
	b.memory.Candidates[lane] = math.MaxUint16
}

// Append appends the first so many cells of a lane's node.
func (b *Block) Append(dst []board.Digits, lane, cells int) []board.Digits {
	dst = slices.Grow(dst, cells)[:len(dst)+cells]
	added := dst[len(dst)-cells:]
	for cell := range added {
		added[cell] = b.At(lane, cell)
	}
	return dst
}

// At returns the candidates of a cell in a lane.
func (b *Block) At(lane, cell int) board.Digits {
	return board.Digits(b.memory.Plain.Digits[cell][lane%Lanes])
}

// Set leaves a cell of a lane only some of its candidates.
func (b *Block) Set(lane, cell int, digits board.Digits) {
	b.memory.Candidates[lane] -= uint16(b.At(lane, cell).Len() - digits.Len())
	b.memory.Plain.Digits[cell][lane] = uint16(digits)
}

// Weights says how much each cell is worth branching on.
type Weights [layout.Cells]uint32

// Set sets a cell's weight, as near as a lane can hold it.
func (w *Weights) Set(cell int, weight uint32) {
	const least = 16 // so that an open cell's score is not rounded to 0
	w[cell] = lanes(int(min(least+weight, math.MaxUint16)))
}

// Sweep prunes every lane by each rule once.
func (b *Block) Sweep(p *Program, weights *Weights) {
	b.before = b.memory.Candidates
	for lane := range Lanes {
		b.memory.Culprit[lane] = NoCulprit
	}
	p.run(&b.memory, weights[:p.cells])
}

// NoCulprit stands for the ID of a rule where no rule is to blame.
const NoCulprit = math.MaxUint16

// Failed reports whether the last sweep found that a lane has no solution, and which rule did.
func (b *Block) Failed(lane int) (culprit int, hasFailed bool) {
	culprit = int(b.memory.Culprit[lane])
	return culprit, culprit != NoCulprit || b.memory.Candidates[lane] == math.MaxUint16
}

// Candidates returns their number in a lane that has not failed, and whether the last sweep
// is known to have left them alone.
func (b *Block) Candidates(lane int) (count int, isSettled bool) {
	return int(b.memory.Candidates[lane]), b.memory.Candidates[lane] == b.before[lane]
}

// Best returns the open cell of a lane that has the most weight for each of its candidates.
func (b *Block) Best(lane int) int { return int(b.memory.Best[lane]) }
