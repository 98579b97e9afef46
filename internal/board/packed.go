package board

import "encoding/binary"

// PackedSets is a set of digits for each cell, immutable and comparable.
type PackedSets packedFields

type packedFields = struct{ packed string }

const packedSetBytes = 4

// Pack returns a packed copy of sets.
func Pack(sets []Digits) PackedSets {
	packed := make([]byte, 0, packedSetBytes*len(sets))
	for _, set := range sets {
		packed = binary.LittleEndian.AppendUint32(packed, uint32(set))
	}
	return PackedSets{string(packed)}
}

// Len returns the number of cells.
func (p PackedSets) Len() int { return len(p.packed) / packedSetBytes }

// At returns the set of a cell.
func (p PackedSets) At(cell int) Digits {
	return Digits(binary.LittleEndian.Uint32([]byte(p.packed[cell*packedSetBytes:][:packedSetBytes])))
}

// SetsOf returns a sudoku.Candidates as a new slice, or nil if it has no cells.
func SetsOf[Candidates ~packedFields](c Candidates) []Digits {
	p := PackedSets(c)
	if p.Len() == 0 {
		return nil
	}
	sets := make([]Digits, p.Len())
	for cell := range sets {
		sets[cell] = p.At(cell)
	}
	return sets
}
