package lanes

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

// LineLen is the length of a line in a Block: 81 cells and a newline.
const LineLen = layout.LineLen

// Unsettled is the count of a puzzle that spent its budget.
const Unsettled = math.MaxUint64

const (
	// slack lets a kernel read and write a whole vector of lines at the end.
	slack = layout.MaxLanes * LineLen

	// batchLen is the most puzzles that a search has to tell apart.
	batchLen = 4096

	// soloLen is the most puzzles that are quicker one at a time.
	soloLen = 3
)

// Block is some puzzles and, after Try, their solutions. A puzzle is 81 bytes,
// each '1' to '9' or a blank ('.', '0' or '_'). The zero Block is empty, and one
// that is reused allocates nothing.
type Block struct {
	all   batch
	batch batch // the part of all that is being searched
}

// batch is the input and output of a search.
type batch struct {
	puzzles    []byte
	exclusions []exclusion // as many as the puzzles, or fewer if the last have none
	limit      uint64
	solutions  []byte
	counts     []uint64
	second     *[81]byte // if set, where solutions after the first go
}

// exclusion takes digits from a cell.
type exclusion struct {
	box, place uint8
	digits     uint16
}

func lineOf(text []byte, i int) *[81]byte { return (*[81]byte)(text[i*LineLen:]) }

// parse sets a node to the start of puzzle i.
func (b *batch) parse(i int, n *Node) {
	n.Parse(lineOf(b.puzzles, i))
	if i < len(b.exclusions) {
		e := b.exclusions[i]
		n[e.box][e.place] &^= e.digits
	}
}

// Reset empties the block.
func (b *Block) Reset() { b.all.puzzles, b.all.exclusions = b.all.puzzles[:0], b.all.exclusions[:0] }

// Len returns the number of puzzles.
func (b *Block) Len() int { return len(b.all.puzzles) / LineLen }

// Add appends a puzzle, whose bytes it trusts.
func (b *Block) Add(puzzle *[81]byte) {
	b.all.puzzles = append(append(b.all.puzzles, puzzle[:]...), '\n')
}

// AddExcluding appends a puzzle in which a blank cell may not take a digit. At
// limit 1, that is the quickest way to ask whether a given is needed.
func (b *Block) AddExcluding(puzzle *[81]byte, cell, digit int) {
	for len(b.all.exclusions) < b.Len() {
		b.all.exclusions = append(b.all.exclusions, exclusion{})
	}
	i := uint8(layout.BoxOrder(cell))
	b.all.exclusions = append(b.all.exclusions, exclusion{i / 9, i % 9, 1 << digit >> 1})
	b.Add(puzzle)
}

// AddLines appends, up to a most, the lines that text starts with which hold just
// a puzzle and end in LF or CRLF. It checks every byte, and returns what it took.
func (b *Block) AddLines(text []byte, most int) (lines, bytes int) {
	used, room := len(b.all.puzzles), min(most, len(text)/LineLen)*LineLen
	b.all.puzzles = slices.Grow(b.all.puzzles, room+slack)
	lines, bytes = Kernels[0].copyLines(b.all.puzzles[used:used+room], text)
	b.all.puzzles = b.all.puzzles[:used+lines*LineLen]
	return lines, bytes
}

// copyLinesPortable copies well-formed lines while there is room, dropping any CR.
func copyLinesPortable(to, from []byte) (lines, bytes int) {
	for ; len(to) >= (lines+1)*LineLen && len(from) >= bytes+LineLen; lines++ {
		line, length := from[bytes:], LineLen
		if line[81] == '\r' && len(line) > LineLen {
			length++
		}
		if !areCells((*[81]byte)(line)) || line[length-1] != '\n' {
			break
		}
		*lineOf(to, lines) = [81]byte(line)
		to[lines*LineLen+81] = '\n'
		bytes += length
	}
	return lines, bytes
}

func areCells(line *[81]byte) bool {
	var faults byte
	for row := range 9 {
		s := (*[9]byte)(line[9*row:])
		faults |= notACell[s[0]] | notACell[s[1]] | notACell[s[2]] | notACell[s[3]] | notACell[s[4]] |
			notACell[s[5]] | notACell[s[6]] | notACell[s[7]] | notACell[s[8]]
	}
	return faults == 0
}

var notACell = func() (table [256]byte) {
	for symbol := range table {
		if (symbol < '0' || symbol > '9') && symbol != '.' && symbol != '_' {
			table[symbol] = 1
		}
	}
	return table
}()

// Try counts each puzzle's solutions with the fastest kernel, stopping at limit
// unless that is 0. Each puzzle has a small budget of work.
func (b *Block) Try(limit uint64) { Kernels[0].Try(b, limit) }

// Try is Block.Try with this kernel.
func (k *Kernel) Try(b *Block, limit uint64) {
	all, n := &b.all, b.Len()
	all.limit = cmp.Or(limit, math.MaxUint64)
	all.puzzles = slices.Grow(all.puzzles, slack)
	all.solutions = slices.Grow(all.solutions[:0], n*LineLen+slack)[:n*LineLen]
	all.counts = slices.Grow(all.counts[:0], n)[:n]
	for i := range n {
		all.solutions[i*LineLen+81] = '\n'
	}
	if n <= soloLen {
		for i := range n {
			start := b.Node(i)
			all.counts[i] = k.TryNode(&start, all.limit, b.Solution(i))
		}
		return
	}
	s := k.acquire()
	defer k.searches.Put(s)
	for first := 0; first < n; first += batchLen {
		b.batch = batch{
			puzzles:    all.puzzles[first*LineLen:],
			exclusions: all.exclusions[min(first, len(all.exclusions)):],
			limit:      all.limit,
			solutions:  all.solutions[first*LineLen:],
			counts:     all.counts[first:min(n, first+batchLen)],
		}
		s.try(&b.batch)
	}
}

// Puzzle returns puzzle i.
func (b *Block) Puzzle(i int) *[81]byte { return lineOf(b.all.puzzles, i) }

// Node returns the candidates that puzzle i starts from.
func (b *Block) Node(i int) (n Node) {
	b.all.parse(i, &n)
	return n
}

// Settled reports whether puzzle i has its count.
func (b *Block) Settled(i int) bool { return b.all.counts[i] != Unsettled }

// Settle sets the count of a puzzle that Try left unsettled.
func (b *Block) Settle(i int, count uint64) { b.all.counts[i] = count }

// Count returns the number of solutions of puzzle i, up to the limit.
func (b *Block) Count(i int) uint64 { return b.all.counts[i] }

// Solution returns a solution of puzzle i, if it is settled and has any. Which of
// several it is depends on the kernel and on the other puzzles in the block.
func (b *Block) Solution(i int) *[81]byte { return lineOf(b.all.solutions, i) }

// UniqueRun returns the solution lines of the puzzles from i on, and before end,
// for as long as each has a Count of 1.
func (b *Block) UniqueRun(i, end int) []byte {
	j := i
	for j < end && b.all.counts[j] == 1 {
		j++
	}
	return b.all.solutions[i*LineLen : j*LineLen]
}
