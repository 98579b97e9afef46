package vector

import (
	"encoding/binary"
	"math"
	"slices"
	"unsafe"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/solve/diagram"
	"github.com/sudoku/sudoku/internal/solve/vector/layout"
)

// Program is the rules of a puzzle, as words for each kernel. A rule's ID, which must be less
// than NoCulprit, names it if it fails.
type Program struct {
	size, cells int

	arcs, cornered, units, leftovers, sets, choices, paths, sums words

	summed words // the cells of the sums
}

// NewProgram returns a program with no rules.
func NewProgram(size int) *Program { return &Program{size: size, cells: size * size} }

type words []uint32

const vectorBytes = int(unsafe.Sizeof(layout.Vector{}))

// lanes returns a value twice in a word, which is quicker to spread over the lanes.
func lanes[T int | board.Digits](value T) uint32 { return uint32(uint16(value)) * 0x10001 }

// offset returns where a cell is in a view, or a node in the scratch.
func offset[T uint16 | int32 | int](index T) uint32 { return uint32(int(index) * vectorBytes) }

func (w *words) add(more ...uint32) { *w = append(*w, more...) }

func (w *words) addCells(cells []uint16) {
	w.add(uint32(len(cells)))
	for _, cell := range cells {
		w.add(offset(cell))
	}
}

// AddArcs leaves to some cells only the partners of another's candidates.
func (p *Program) AddArcs(from uint16, to []uint16, partnersOf func(board.Digits) board.Digits) {
	p.arcs.add(offset(from))
	p.arcs.addMapping(partnersOf)
	p.arcs.addCells(to)
}

// AddCornered takes from a cell what the digits forbid that some other cells lack.
func (p *Program) AddCornered(cell uint16, others []uint16, forbiddenBy func(board.Digits) board.Digits) {
	p.cornered.addCells(others)
	p.cornered.add(lanes(board.UpTo(p.size)))
	p.cornered.addMapping(forbiddenBy)
	p.cornered.add(offset(cell))
}

// addMapping writes a function whose result for a set is the union of those for its digits.
func (w *words) addMapping(of func(board.Digits) board.Digits) {
	// Two tables of bytes give the results up to 8 for the digits 1 to 4, and for 5 to 8.
	var tables [32]byte
	for four := range board.Digits(16) {
		tables[four], tables[16+four] = byte(of(four)), byte(of(four<<4))
	}
	for word := range slices.Chunk(tables[:], 4) {
		w.add(binary.LittleEndian.Uint32(word))
	}
	var giveNine board.Digits
	for digit := range board.UpTo(MaxSize).All() {
		if of(board.Only(digit)).Has(9) {
			giveNine |= board.Only(digit)
		}
	}
	w.add(lanes(of(board.Only(9))&board.UpTo(MaxSize)), lanes(giveNine))
}

// AddUnit requires cells to hold every digit once.
func (p *Program) AddUnit(id int, cells []uint16) {
	p.units.add(lanes(id), lanes(board.UpTo(p.size)))
	p.units.addCells(cells)
}

// AddLeftovers requires two lists of cells to hold the same digits.
func (p *Program) AddLeftovers(inside, outside []uint16) {
	p.leftovers.addCells(inside)
	p.leftovers.addCells(outside)
}

// Onlookers are cells outside an area that see all of it but the same few cells.
type Onlookers struct{ Cells, Unseen []uint16 }

// AddChoice requires the cells of an area to fit one of some options.
func (p *Program) AddChoice(id int, cells []uint16, options []rule.Option, onlookers []Onlookers) {
	areSets := !slices.ContainsFunc(options, func(o rule.Option) bool {
		return !slices.Equal(o.Allowed, rule.OptionOfSet(o.Needed).Allowed)
	})
	w := &p.choices
	if areSets {
		w = &p.sets
	}
	w.add(lanes(id))
	w.addCells(cells)
	w.add(uint32(len(options)))
	for _, option := range options {
		w.add(lanes(option.Needed))
		for i := 0; !areSets && i < len(cells); i++ {
			w.add(lanes(option.Allowed[i]))
		}
	}
	w.add(uint32(len(onlookers)))
	for _, o := range onlookers {
		w.addCells(o.Unseen)
		w.addCells(o.Cells)
	}
}

// AddPaths requires the digits to follow a path through a diagram, if that is small enough.
func (p *Program) AddPaths(id int, d *diagram.Diagram) (fits bool) {
	// Each node has a mark for being reached from the start, and one for reaching the end.
	if 2*d.Nodes > len(layout.Block{}.Scratch) {
		return false
	}
	toEnd := offset(d.Nodes)
	w := &p.paths
	w.add(lanes(id), uint32(2*d.Nodes), offset(d.Start()), uint32(len(d.Layers)))
	for position, layer := range d.Layers {
		w.add(offset(d.Cells[position]), uint32(len(layer)))
		for _, e := range layer {
			w.add(lanes(e.Digits), offset(e.From), offset(e.To))
		}
	}
	w.add(offset(diagram.End), toEnd+offset(diagram.End), uint32(len(d.Layers)))
	for position, layer := range slices.Backward(d.Layers) {
		w.add(offset(d.Cells[position]), uint32(len(layer)))
		for _, e := range layer {
			w.add(lanes(e.Digits), offset(e.From), toEnd+offset(e.To), toEnd+offset(e.From))
		}
	}
	return true
}

// Group is some peers that have the same factor in a sum.
type Group struct {
	Cells  []uint16
	Factor int
}

// AddSum requires groups to add up to a total, if the numbers are small enough.
func (p *Program) AddSum(id int, groups []Group, total int) (fits bool) {
	// The digit d with a negative factor is taken as 10-d with a positive one.
	tens := 0
	for _, g := range groups {
		tens += 10 * len(g.Cells) * max(g.Factor, -g.Factor)
		total += 10 * len(g.Cells) * max(0, -g.Factor)
	}
	if total < 0 || total > tens || tens > math.MaxInt16/2 || len(groups) > layout.MaxGroups {
		return false
	}
	p.sums.add(lanes(id), lanes(total), lanes(tens-total), uint32(len(groups)))
	for _, g := range groups {
		factor, views := g.Factor, []uint32{0, uint32(unsafe.Offsetof(layout.Block{}.Mirrored))}
		if factor < 0 {
			factor = -factor
			slices.Reverse(views)
		}
		halfInverse := (1<<15 + factor - 1) / factor // rounded up, to err towards keeping digits
		p.sums.add(views[0], views[1], lanes(factor), lanes(halfInverse))
		p.sums.addCells(g.Cells)
		for _, cell := range g.Cells {
			if !slices.Contains(p.summed, offset(cell)) {
				p.summed.add(offset(cell))
			}
		}
	}
	return true
}
