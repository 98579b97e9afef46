package board

import (
	"iter"
	"math/bits"
)

// Digits is a set of digits. Digit d, counted from 1, is bit d-1.
type Digits uint32

// Only returns the set that holds one digit.
func Only(digit int) Digits { return 1 << uint(digit-1) }

// UpTo returns the digits 1 to size.
func UpTo(size int) Digits { return 1<<uint(size) - 1 }

// Has reports whether digit is in the set.
func (s Digits) Has(digit int) bool { return s&Only(digit) != 0 }

// Len returns the number of digits in the set.
func (s Digits) Len() int { return bits.OnesCount32(uint32(s)) }

// IsSingle reports whether the set holds exactly one digit.
func (s Digits) IsSingle() bool { return s != 0 && s&(s-1) == 0 }

// Lowest returns the least digit of a set that is not empty.
func (s Digits) Lowest() int { return bits.TrailingZeros32(uint32(s)) + 1 }

// Highest returns the greatest digit, or 0 for an empty set.
func (s Digits) Highest() int { return bits.Len32(uint32(s)) }

// Sum returns the sum of the digits.
func (s Digits) Sum() (sum int) {
	for rest := s; rest != 0; rest &= rest - 1 {
		sum += rest.Lowest()
	}
	return sum
}

// SumRange returns the least and the greatest sum of so many of the digits.
func (s Digits) SumRange(number int) (least, most int) {
	low, high := s, s
	for range number {
		least, low = least+low.Lowest(), low&(low-1)
		most, high = most+high.Highest(), high&^Only(high.Highest())
	}
	return least, most
}

// All yields the digits in rising order.
func (s Digits) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.Lowest()) {
				return
			}
		}
	}
}

// String returns the symbols of the digits, such as "1679".
func (s Digits) String() string {
	text := make([]byte, 0, s.Len())
	for digit := range s.All() {
		text = append(text, Symbol(digit))
	}
	return string(text)
}

// Blank is the symbol of a cell without a digit.
const Blank = '.'

const symbols = ".123456789ABCDEFGHIJKLMNOP"

// Symbol returns the character for a digit: 1-9, then A-P, and Blank for 0.
func Symbol(digit int) byte { return symbols[digit] }

// Symbols are how a user writes each digit from 1. Those that it lacks are written as usual.
type Symbols []string

func (s Symbols) Of(digit int) string {
	if 1 <= digit && digit <= len(s) {
		return s[digit-1]
	}
	return symbols[digit : digit+1]
}

// DigitOf is the inverse of Symbol. It also takes lower-case letters, and 0
// and _ for a blank.
func DigitOf(symbol rune) (digit int, ok bool) {
	switch {
	case symbol == Blank || symbol == '_':
		return 0, true
	case '0' <= symbol && symbol <= '9':
		return int(symbol - '0'), true
	case 'A' <= symbol && symbol <= 'P':
		return int(symbol-'A') + 10, true
	case 'a' <= symbol && symbol <= 'p':
		return int(symbol-'a') + 10, true
	}
	return 0, false
}
