package main

import (
	"math/bits"

	. "github.com/sudoku/sudoku/internal/_asm/simd"
	"github.com/sudoku/sudoku/internal/board"
)

// This file works on sets of the digits 1 to 9, which tables take four digits at a time.

const nine = 1 << 8

func zero() Vec { return Variable(Every(0)) }

func isEmpty(digits Vec) Vec { return Equal(digits, Every(0)) }

// addTo takes the union, in place.
func addTo(union, digits Vec) { Update(union, Or, digits) }

// keep leaves in memory only some digits.
func keep(in Mem, digits Vec) { Store(And(digits, in), in) }

// tableOf returns a table for LookUp. A lane's high byte is mostly 0, so entry 0 should be too.
func tableOf(entry func(index int) int) Vec {
	var entries [16]byte
	for i := range entries {
		entries[i] = byte(entry(i))
	}
	return Table(entries[:]...)
}

func lowestOf(digits Vec) Vec { return Without(digits, Add(digits, Every(0xFFFF))) }

// placedOf returns a set that has one digit, and otherwise none.
func placedOf(digits Vec) Vec { return And(digits, Equal(digits, lowestOf(digits))) }

func firstFour(digits Vec) Vec  { return And(digits, Every(0x000F)) }
func secondFour(digits Vec) Vec { return And(ShiftRight(digits, 4), Every(0x000F)) }

// mirror returns 10-d for each digit d.
func mirror(digits Vec) Vec {
	reversed := tableOf(func(four int) int { return int(bits.Reverse8(uint8(four)) >> 4) })
	first := ShiftLeft(LookUp(reversed, firstFour(digits)), 5)
	second := ShiftLeft(LookUp(reversed, secondFour(digits)), 1)
	return Or(Or(first, second), ShiftRight(digits, 8))
}

// sumOf adds up the digits.
func sumOf(digits Vec) Vec {
	sums := func(before int) Vec {
		return tableOf(func(four int) int { return (board.Digits(four) << before).Sum() })
	}
	// The 9 is looked up as the 1 of the high byte, and then multiplied.
	outer := LookUp(sums(0), And(digits, Every(nine|0x000F)))
	return Add(AddBytes(outer, 9), LookUp(sums(4), secondFour(digits)))
}

// raised returns the digits that are from 0 to some steps above one of a set. Lanes cannot
// be shifted by different amounts, but they can be multiplied, and each turn doubles the reach.
func raised(digits, steps Vec) Vec {
	const most = 8
	steps = Least(steps, Every(most))
	for turn := range 3 {
		reach := 1<<turn - 1
		factors := tableOf(func(steps int) int { return 1 << min(max(steps-reach, 0), reach+1) &^ 1 })
		digits = Or(digits, Multiply(digits, LookUp(factors, steps)))
	}
	return Or(digits, Equal(steps, Every(most)))
}
