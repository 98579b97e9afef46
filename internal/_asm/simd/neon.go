package simd

import "fmt"

// neonVector is a register for each eight lanes.
type neonVector []*virtual

func (neonVector) isVec() {}

func useNEON() {
	Lanes = 8
	useArmScalars()

	And = neonBinary(alike("and", "16b", 0x4e201c00))
	Or = neonBinary(alike("orr", "16b", 0x4ea01c00))
	Xor = neonBinary(alike("eor", "16b", 0x6e201c00))
	Without = neonBinary(alike("bic", "16b", 0x4e601c00))
	Add = neonBinary(alike("add", "8h", 0x4e608400))
	Sub = neonBinary(alike("sub", "8h", 0x6e608400))
	Multiply = neonBinary(alike("mul", "8h", 0x4e609c00))
	SubOrZero = neonBinary(alike("uqsub", "8h", 0x6e602c00))
	Least = neonBinary(alike("umin", "8h", 0x6e606c00))
	Greatest = neonBinary(alike("umax", "8h", 0x6e606400))
	Equal = neonBinary(alike("cmeq", "8h", 0x6e608c00))
	Above = neonBinary(alike("cmgt", "8h", 0x4e603400))
	MultiplyHigh = func(a, b Vec) Vec {
		lower := neonResult(form{"umull v%d.4s, v%d.4h, v%d.4h", 0x2e60c000}, a, b)
		upper := neonResult(form{"umull2 v%d.4s, v%d.8h, v%d.8h", 0x6e60c000}, a, b)
		return neonResult(alike("uzp2", "8h", 0x4e405800), lower, upper)
	}
	ShiftLeft = func(v Vec, bits int) Vec { return neonResult(shift("shl", bits, 0x4f005400, 16+bits), v) }
	ShiftRight = func(v Vec, bits int) Vec { return neonResult(shift("ushr", bits, 0x6f000400, 32-bits), v) }
	Count = func(v Vec) Vec {
		inBytes := neonResult(form{"cnt v%d.16b, v%d.16b", 0x4e205800}, v)
		return neonResult(form{"uaddlp v%d.8h, v%d.16b", 0x6e202800}, inBytes)
	}

	LookUp = neonBinary(form{"tbl v%d.16b, {v%d.16b}, v%d.16b", 0x4e000000})
	AsIndex = func(v Vec) Vec { return And(v, Every(0x8f8f)) }
	InterleaveLow = neonBinary(alike("zip1", "16b", 0x4e003800))
	InterleaveHigh = neonBinary(alike("zip2", "16b", 0x4e007800))
	EqualBytes = neonBinary(alike("cmeq", "16b", 0x6e208c00))
	PackToBytes = func(a, b Vec) Vec {
		lower := neonResult(form{"uqxtn v%d.8b, v%d.8h", 0x2e214800}, a)
		return neonAmend(form{"uqxtn2 v%d.16b, v%d.8h", 0x6e214800}, lower, b)
	}

	ifAny = func(v, test Vec) Vec { return And(v, neonResult(alike("cmtst", "8h", 0x4e608c00), test, test)) }
	Replace = func(v, bits, with Vec) Vec { return neonAmend(alike("bit", "16b", 0x6ea01c00), v, with, bits) }
	InTwo = func(v func(int) Vec) Vec { // where two differ, the third decides
		a, b := v(0), v(1)
		return neonAmend(alike("bsl", "16b", 0x6e601c00), Xor(a, b), v(2), a)
	}
	WithoutIfAnyLeft = func(v, drop Vec) Vec {
		left := Without(v, drop)
		isEmpty := neonResult(form{"cmeq v%d.8h, v%d.8h, #0", 0x4e609800}, left)
		return neonAmend(alike("bit", "16b", 0x6ea01c00), left, v, isEmpty)
	}

	useNEONMoves()
	useNEONAcrossLanes()
}

func useNEONAcrossLanes() {
	LaneBits = func(v Vec) Reg {
		bits := And(v, PerLane(func(lane int) int { return 1 << lane }))
		return firstLane(across(Or, form{"addv h%d, v%d.8h", 0x4e71b800}, bits))
	}
	PermuteQuarters = func(v Vec, from [4]int) Vec {
		parts := neonRegisters(v)
		return neonVector{joinQuarters(parts, from[0], from[1]), joinQuarters(parts, from[2], from[3])}
	}
	LeastOfAll = func(v Vec) Vec {
		least := across(Least, form{"uminv h%d, v%d.8h", 0x6e71a800}, v)
		return inEveryPart(neonResult(form{"dup v%d.8h, v%d.h[0]", 0x4e020400}, least)[0])
	}
	greatest := func(v Vec) Reg { return firstLane(across(Or, form{"umaxv h%d, v%d.8h", 0x6e70a800}, v)) }
	JumpIfEmpty = func(v Vec, to Label) { JumpIfZero(greatest(v), to) }
	JumpIfAny = func(v Vec, to Label) { JumpIfNotZero(greatest(v), to) }
	JumpIfLacks = func(v, bits Vec, to Label) { JumpIfAny(Without(bits, v), to) }
	JumpUnlessAll = func(v Vec, to Label) { JumpIfLacks(v, Every(-1), to) }
}

// neonParts returns a vector of a register for each part.
func neonParts(part func(i int) *virtual) (v neonVector) {
	for i := range Lanes / 8 {
		v = append(v, part(i))
	}
	return v
}

func inEveryPart(r *virtual) neonVector { return neonParts(func(int) *virtual { return r }) }

// neonResult emits an instruction for each part of its operands, into new registers.
func neonResult(f form, operands ...Vec) neonVector {
	sources := inRegisters(operands)
	result := make(neonVector, len(sources[0]))
	for i := range result {
		result[i] = newVector()
	}
	emitEncoded(f, false, result, sources)
	return result
}

// neonAmend is neonResult for an instruction that changes its first operand. It works
// on a copy, which costs nothing if the original has no further use.
func neonAmend(f form, first Vec, others ...Vec) Vec {
	sources := inRegisters(others)
	result := Variable(first).(neonVector)
	emitEncoded(f, true, result, sources)
	return result
}

func neonBinary(f form) Binary {
	return func(a, b Vec) Vec {
		if a, ok := a.(inPlace); ok {
			emitEncoded(f, false, a.Vec.(neonVector), inRegisters([]Vec{a.Vec, b}))
			clear(arm.stores) // one of them may be of the old value
			return a.Vec
		}
		return neonResult(f, a, b)
	}
}

func inRegisters(vs []Vec) (registers []neonVector) {
	for _, v := range vs {
		registers = append(registers, neonRegisters(v))
	}
	return registers
}

func emitEncoded(f form, amends bool, result neonVector, sources []neonVector) {
	for part, r := range result {
		operands := []*virtual{r}
		for _, source := range sources {
			operands = append(operands, source[part])
		}
		arm.emit(&instruction{form: f, operands: operands, results: 1, amends: amends})
	}
}

// across combines the parts of v by op, and then their lanes into the first by f.
func across(op Binary, f form, v Vec) neonVector {
	parts := neonRegisters(v)
	return neonResult(f, FoldEach(op, len(parts), func(i int) Vec { return parts[i : i+1] }))
}

func firstLane(v neonVector) Reg {
	r := newReg()
	arm.emit(plain("VMOV V%[2]d.H[0], R%[1]d", 1, arm.general(r), v[0]))
	return r
}

// joinQuarters returns a register of two quarters of a pair.
func joinQuarters(pair neonVector, lower, upper int) *virtual {
	a, b := pair[lower/2:][:1], pair[upper/2:][:1]
	highThenLow := form{"ext v%d.16b, v%d.16b, v%d.16b, #8", 0x6e004000}
	switch [2]int{lower % 2, upper % 2} {
	case [2]int{1, 0}:
		return neonResult(highThenLow, a, b)[0]
	case [2]int{1, 1}:
		return neonResult(alike("zip2", "2d", 0x4ec07800), a, b)[0]
	case [2]int{0, 1}:
		b = neonResult(highThenLow, b, b)
	}
	return neonResult(alike("zip1", "2d", 0x4ec03800), a, b)[0]
}

// alike is the form of an instruction on three registers with the same arrangement.
func alike(mnemonic, arrangement string, bits uint32) form {
	return form{fmt.Sprintf("%s v%%d.%[2]s, v%%d.%[2]s, v%%d.%[2]s", mnemonic, arrangement), bits}
}

// shift is the form of a shift by a constant, which is encoded as field.
func shift(mnemonic string, by int, bits uint32, field int) form {
	return form{fmt.Sprintf("%s v%%d.8h, v%%d.8h, #%d", mnemonic, by), bits | uint32(field)<<16}
}
