package canon

import (
	"math/bits"

	"github.com/sudoku/sudoku/internal/board"
)

// arrangement is the choices that give the first rows of a form. It stands for
// many at once, because it leaves open whatever those rows do not decide.
//
// The places of a row are split into groups, and the columns of a group may
// still come in any order: in each row so far they were all blank, or all held
// digits that had not appeared before. Such digits are labelled from left to
// right whatever the order, so a digit's label is tied to its home, the column
// in which it first appeared. When the digit appears again, its home is fixed
// at the front of its group, as that gives the least label.
//
// A shift by n&31 spares the compiler's test for a shift that is too large.
type arrangement struct {
	column [board.MaxSize]uint8 // by place
	place  [board.MaxSize]uint8 // by column

	// By digit. Its label is the place of its home plus its shift, modulo 256.
	home, shift [board.MaxSize + 1]uint8

	view    uint8 // 1 if transposed
	stacked uint8 // the places before this one have their stacks chosen
	labels  uint8 // how many are in use

	seen       uint32 // the digits that have a home
	groups     uint32 // the first place of each group, and the place past the last
	restOfBand uint32 // the unused rows of the band that is being written
	otherBands uint32 // the rows of the bands that are not begun
}

func unarranged(s shape) arrangement {
	a := arrangement{otherBands: 1<<s.size - 1}
	for place := range s.size {
		a.column[place], a.place[place] = uint8(place), uint8(place)
	}
	for place := 0; place <= s.size; place += s.stackCols {
		a.groups |= 1 << place
	}
	return a
}

func (a *arrangement) groupStart(place int) int { return bits.Len32(a.groups&(2<<(place&31)-1)) - 1 }

func (a *arrangement) groupEnd(place int) int {
	return place + 1 + bits.TrailingZeros32(a.groups>>((place+1)&31))
}

func (a *arrangement) swap(x, y int) {
	a.column[x], a.column[y] = a.column[y], a.column[x]
	a.place[a.column[x]], a.place[a.column[y]] = uint8(x), uint8(y)
}

// fix moves a column to the first place of its group, and splits it off.
func (a *arrangement) fix(from, first int) {
	a.swap(from, first)
	a.groups |= 2 << (first & 31)
}

// blanksFirst splits a group's blanks off to its front, and returns their end.
func (a *arrangement) blanksFirst(digits []uint8, place, end int) int {
	for from := place; from < end; from++ {
		if digits[a.column[from]] == 0 {
			a.swap(from, place)
			place++
		}
	}
	a.groups |= 1 << (place & 31)
	return place
}

func (a *arrangement) hasSeen(digit uint8) bool { return a.seen>>(digit&31)&1 != 0 }

// allNew reports whether every digit of a group makes its first appearance.
func (a *arrangement) allNew(digits []uint8, place, end int) bool {
	var group uint32
	for _, col := range a.column[place:end] {
		group |= 1 << (digits[col] & 31)
	}
	return bits.OnesCount32(group&^a.seen) == end-place
}

// labelNew gives the next label to the digit in a place.
func (a *arrangement) labelNew(digits []uint8, place int) uint8 {
	digit := digits[a.column[place]]
	a.labels++
	a.seen |= 1 << (digit & 31)
	a.home[digit], a.shift[digit] = a.column[place], a.labels-uint8(place)
	return a.labels
}

// label gives the least label to the digit in a place whose column is fixed.
func (a *arrangement) label(digits []uint8, place int) uint8 {
	digit := digits[a.column[place]]
	if digit == 0 {
		return 0
	}
	if !a.hasSeen(digit) {
		return a.labelNew(digits, place)
	}
	home := int(a.place[a.home[digit]])
	first := a.groupStart(home)
	a.fix(home, first)
	return uint8(first) + a.shift[digit]
}

// labelIfFirst returns what label would after fix(from, first).
func (a *arrangement) labelIfFirst(digits []uint8, from, first int) uint8 {
	digit := digits[a.column[from]]
	if !a.hasSeen(digit) {
		return a.labels + 1
	}
	home := int(a.place[a.home[digit]])
	front := a.groupStart(home)
	if front == first && home != from {
		front++
	}
	return uint8(front) + a.shift[digit]
}
