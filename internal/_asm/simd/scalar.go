package simd

// Reg is a general register, which holds an address or a number. 0 is none.
type Reg int

var regCount Reg

func newReg() Reg {
	regCount++
	return regCount
}

// The operations on general registers. Numbers are unsigned, and sizes are in bytes.
var (
	Number      func(n int) Reg
	AddressOf   func(m Mem) Reg
	LoadNumber  func(from Mem, size int) Reg
	StoreNumber func(r Reg, to Mem, size int)
	Difference  func(a, b Reg) Reg

	// These add to a register in place: n, or by<<shift.
	Advance   func(r Reg, n int)
	AdvanceBy func(r, by Reg, shift int)
)

// The operations on labels.
var (
	Mark          func(Label)
	JumpIfZero    func(r Reg, to Label)
	JumpIfNotZero func(r Reg, to Label)
	JumpIfBelow   func(a, b Reg, to Label)

	// These compare memory with a text of one or two bytes.
	JumpIfText, JumpUnlessText func(at Mem, text string, to Label)

	// countDown takes 1 from a register, and jumps unless that leaves 0.
	countDown func(r Reg, to Label)

	// ForEachRow runs body once for each row of a table of offsets from base.
	ForEachRow func(base Reg, offsets [][]int, body func(row []Mem))
)

// Repeat emits body once, in a loop of n.
func Repeat(n int, body func()) {
	left := Number(n)
	top := Here("loop")
	body()
	countDown(left, top)
}

// RepeatCounted is Repeat for a number in a register, which may be 0, and which it uses up.
func RepeatCounted(left Reg, body func()) {
	done := NewLabel("done")
	JumpIfZero(left, done)
	top := Here("loop")
	body()
	countDown(left, top)
	Mark(done)
}

// numberOf returns a short text as a load would.
func numberOf(text string) (n int) {
	for i, b := range []byte(text) {
		n |= int(b) << (8 * i)
	}
	return n
}
