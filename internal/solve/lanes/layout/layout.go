// Package layout is the memory that the vector kernels share with their Go
// drivers. The assembly generator takes its offsets from these types.
package layout

// LineLen is the length of a puzzle or a solution as text: 81 cells and a newline.
const LineLen = 82

// AllDigits is the candidate mask of a cell that may hold anything.
const AllDigits = 1<<9 - 1

// Vector is one register of 16-bit lanes: 8 in NEON, 16 in AVX2, and 32 in AVX-512.
type Vector interface {
	[8]uint16 | [16]uint16 | [32]uint16
}

// MaxLanes is the width of the widest Vector.
const MaxLanes = 32

// Box is one box of every node, a node in each lane.
//
//	Cells[0] Cells[1] Cells[2] → Rows[0]
//	Cells[3] Cells[4] Cells[5] → Rows[1]
//	Cells[6] Cells[7] Cells[8] → Rows[2]
//	   ↓        ↓        ↓
//	Cols[0]  Cols[1]  Cols[2]
//
// A cell is a mask of its candidates. Rows and Cols are the triads: each is the
// union of three cells, and is all that other boxes need to know of them.
type Box[V Vector] struct {
	Cells      [9]V
	Rows, Cols [3]V
}

// Survey is what the choice of a branch needs to know about a box. Surveys are written over
// the Boxes, which are idle then, since the cache is only just large enough.
type Survey[V Vector] struct {
	Fewness    [9]V // each cell's points for having few candidates
	Rows, Cols [3]TriadSurvey[V]
}

// TriadSurvey is a part of a Survey.
type TriadSurvey[V Vector] struct {
	Open   V // the points for its open cells
	Paired V // the digits of its cells that have two candidates
}

// StackLen is the number of nodes that a Workspace can keep waiting. A row of the
// stack is then 64 bytes longer than two pages, which spreads rows over the cache.
const StackLen = 4096 + 32

// HistoryLen is the number of steps that a dive remembers.
const HistoryLen = 8

// Workspace is the state of a search in lanes. It must be aligned to 64 bytes.
// Wherever there are 81 cells they are in box order: see BoxOrder.
type Workspace[V Vector] struct {
	Boxes    [9]Box[V]
	_        [9][6]V // with Boxes, the room for nine Surveys
	Puzzle   V       // which puzzle each node belongs to
	Progress V       // the sum of the boxes' placed digits after the last sweep
	Scratch  [9]V

	Parent  [81]V // the nodes that are being branched
	Choice  V     // the cell that each branches on
	Options V     // the candidates of that cell

	// A dive writes its parents here by turns, so that it can go back to them. Repeats has
	// AllDigits in the lanes that are to have the previous parent again, and otherwise 0.
	History [HistoryLen][81]V
	Repeats V

	// Stack holds the waiting nodes side by side, a row for each cell and a last
	// row for Puzzle, so that any run of them loads as vectors.
	Stack [82][StackLen]uint16
}

// SoloNode is one node spread over the lanes, for a puzzle that has no others to
// share them with. SoloNode[place][SoloLanes[box]] is a cell, and the lanes that
// belong to no box are zero.
type SoloNode [9][16]uint16

// SoloLanes gives each band its own quarter of a vector.
var SoloLanes = [9]uint8{0, 1, 2, 4, 5, 6, 8, 9, 10}

// What a step of the solo kernel found.
const (
	SoloDead = iota
	SoloSolved
	SoloBranched
)

// BoxOrder converts a cell's index from reading order to box order, which is
// 9×box + its place in the box. It is its own inverse.
func BoxOrder(cell int) int { return cell/27*27 + cell%9/3*9 + cell/9%3*3 + cell%3 }

// SweepOrder visits the boxes in three rounds, each of three boxes that share no
// line. Those of a round do not wait for each other, and each round sees what the
// one before has just found.
var SweepOrder = [9]int{0, 4, 8, 1, 5, 6, 2, 3, 7}

// Neighbours returns the other two boxes of a box's band, then those of its stack.
func Neighbours(box int) [4]int {
	return [4]int{box/3*3 + (box+1)%3, box/3*3 + (box+2)%3, (box + 3) % 9, (box + 6) % 9}
}

// The solo search branches on the cell with the best score, where a guess is likely to
// lead soonest to a contradiction. The score, which must fit nine bits, is:
//
//   - twice the Urgency of its number of candidates
//   - plus the number of open cells in its box, row and column
//   - less LoosePenalty, unless each of its candidates appears both in its row and
//     in its column outside the box, so that any guess has effects both ways
const LoosePenalty = 6

// Urgency is indexed by a number of candidates. Any open cell outscores a solved one.
var Urgency = [10]uint8{2: 200, 3: 140, 4: 100, 5: 80, 6: 70, 7: 64, 8: 60, 9: 56}
