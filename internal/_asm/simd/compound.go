package simd

// The compound operations, as they are done without a better instruction.
var (
	Or3  = func(a, b, c Vec) Vec { return Or(Or(a, b), c) }
	And3 = func(a, b, c Vec) Vec { return And(And(b, a), c) }

	// OrBoth returns a | b&c.
	OrBoth = func(a, b, c Vec) Vec { return Or(And(b, c), a) }

	// WithoutBoth returns a &^ (b&c).
	WithoutBoth = func(a, b, c Vec) Vec { return Without(a, And(b, c)) }

	// WithoutEither returns a &^ (b|c).
	WithoutEither = func(a, b, c Vec) Vec { return Without(a, Or(b, c)) }

	// Replace returns v&^bits | with, where with has none but those bits.
	Replace = func(v, bits, with Vec) Vec { return Or(Without(v, bits), with) }

	// InTwo returns the bits that are in at least two of three vectors. It asks for
	// them one at a time, to spare registers.
	InTwo = func(v func(i int) Vec) Vec {
		a, b := v(0), v(1)
		both, either := And(a, b), Or(a, b)
		return OrBoth(both, either, v(2))
	}

	// InOneAndInTwo returns Or3 and InTwo, which share some work.
	InOneAndInTwo = func(a, b, c Vec) (inOne, inTwo Vec) {
		a = Load(a)
		both, either := And(a, b), Or(a, b)
		return Or(either, c), OrBoth(both, either, c)
	}

	// UnionOf returns the OR of an odd number of vectors, asked for one at a time.
	UnionOf = func(n int, v func(i int) Vec) Vec { return FoldEach(Or, n, v) }

	// WithoutIfAnyLeft returns v &^ drop in the lanes where that is not empty, and v
	// in the others.
	WithoutIfAnyLeft = func(v, drop Vec) Vec { return Without(v, ifAny(drop, Without(v, drop))) }

	// LessIfAny returns v less an amount, stopping at 0, in the lanes where test is not 0.
	LessIfAny = func(v, amount, test Vec) Vec { return SubOrZero(v, ifAny(amount, test)) }

	// MoreIfAny returns v plus an amount, in the lanes where test is not 0.
	MoreIfAny = func(v, amount, test Vec) Vec { return Add(ifAny(amount, test), v) }

	// AddBytes adds the low byte of each lane to its high byte times a weight below 128.
	AddBytes = func(v Vec, weight int) Vec {
		return Add(And(v, Every(0xff)), Multiply(ShiftRight(v, 8), Every(weight)))
	}

	// ByCount looks up the Count of each lane in some entries, of which the first is 0,
	// and shifts the result left.
	ByCount = func(v Vec, entries []byte, shift int) Vec {
		return ShiftLeft(LookUp(Table(entries...), Count(v)), shift)
	}
)

// ifAny returns v in the lanes where test is above 0, and 0 where it is 0. A back end
// sets it unless it replaces the operations that use it.
var ifAny func(v, test Vec) Vec
