package simd

// Vec is a vector of 16-bit lanes: a register, a Mem or a constant.
type Vec interface{ isVec() }

// Binary is an operation that makes one vector of two. On x86, b may stay in memory.
type Binary func(a, b Vec) Vec

// The plain operations, which are one instruction everywhere.
var (
	And, Or, Xor       Binary
	Without            Binary // a &^ b, where it is a that may stay in memory
	Add, Sub, Multiply Binary
	SubOrZero          Binary // stops at 0
	Least, Greatest    Binary
)

var (
	MultiplyHigh Binary // the top half of the product
	Equal        Binary // all ones in the lanes where it holds, and 0 in the others
	Above        Binary // likewise, as signed numbers

	ShiftLeft, ShiftRight func(v Vec, bits int) Vec

	// Count returns the number of bits in each lane, which has at most nine.
	Count func(v Vec) Vec

	// LaneBits returns a bit for each lane of a result of Equal.
	LaneBits func(v Vec) Reg
)

// These work on bytes, within each part of 128 bits.
var (
	// LookUp(table, v) replaces each byte of v with the entry that it names. A byte
	// must be below 16, or have its top bit set, which gives 0.
	LookUp Binary

	// AsIndex readies any bytes for LookUp, which then ignores their bits 4 to 6.
	AsIndex func(v Vec) Vec

	InterleaveLow, InterleaveHigh Binary
	PackToBytes                   Binary // the lanes of a and then of b, stopping at 255
	EqualBytes                    Binary
)

// These move vectors.
var (
	// Load returns v in a register, which it may be in already.
	Load func(v Vec) Vec

	// Variable returns a register of its own that starts as v, for Store and Update to change.
	Variable func(v Vec) Vec

	// Store writes to a Mem or a Variable.
	Store func(v, to Vec)

	// SetAside frees the register of v where those are few, by moving it to scratch.
	SetAside func(v, scratch Vec) Vec

	// LoadParts and StoreParts give each part of 128 bits an address of its own.
	LoadParts  func(part func(i int) Mem) Vec
	StoreParts func(v Vec, part func(i int) Mem)

	// Spread fills a vector with copies of four bytes, and SpreadPart with copies of 16.
	Spread, SpreadPart func(from Mem) Vec

	// Compressor takes a bit for each lane, and returns an operation that stores those
	// lanes of a vector side by side. It may write a whole vector's length.
	Compressor func(lanes Reg) func(v Vec, to Mem)
)

// These look across a vector of 16 lanes or fewer.
var (
	// PermuteQuarters takes each four of 16 lanes from the quarter that from names.
	PermuteQuarters func(v Vec, from [4]int) Vec

	// LeastOfAll returns, in every lane, the least lane of v.
	LeastOfAll func(v Vec) Vec

	JumpIfEmpty, JumpIfAny func(v Vec, to Label)       // by whether v has any bit
	JumpIfLacks            func(v, bits Vec, to Label) // if v lacks one of the bits
	JumpUnlessAll          func(v Vec, to Label)       // unless a comparison held everywhere
)

// Update changes a Variable, or the result of a plain operation, in place. It takes any
// plain operation but Without.
func Update(variable Vec, op Binary, v Vec) { op(inPlace{variable}, v) }

// inPlace is a first operand that also receives the result.
type inPlace struct{ Vec }

// Each returns f(0) to f(n-1).
func Each(n int, f func(i int) Vec) []Vec {
	vs := make([]Vec, n)
	for i := range vs {
		vs[i] = f(i)
	}
	return vs
}

// Fold combines some vectors from left to right.
func Fold(op Binary, vs ...Vec) Vec {
	return FoldEach(op, len(vs), func(i int) Vec { return vs[i] })
}

// FoldEach is Fold for vectors that it asks for one at a time, to spare registers.
func FoldEach(op Binary, n int, v func(i int) Vec) Vec {
	result := v(0)
	for i := 1; i < n; i++ {
		result = op(result, v(i))
	}
	return result
}
