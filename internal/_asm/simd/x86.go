package simd

import (
	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file has the vector operations that AVX2 and AVX-512 share.

// x86Vector is a register.
type x86Vector struct{ reg.VecVirtual }

func (x86Vector) isVec() {}

// x86Instruction takes its operands in Go's order, with the result last.
type x86Instruction = func(...operand.Op)

var (
	newX86Register func() reg.VecVirtual
	x86Move        x86Instruction
)

func useX86() {
	useX86Scalars()

	Add = x86Binary(avo.VPADDW)
	Sub = x86Binary(avo.VPSUBW)
	Multiply = x86Binary(avo.VPMULLW)
	MultiplyHigh = x86Binary(avo.VPMULHUW)
	SubOrZero = x86Binary(avo.VPSUBUSW)
	Least = x86Binary(avo.VPMINUW)
	Greatest = x86Binary(avo.VPMAXUW)
	ShiftLeft = func(v Vec, bits int) Vec { return x86Result(avo.VPSLLW, operand.U8(bits), x86Register(v)) }
	ShiftRight = func(v Vec, bits int) Vec { return x86Result(avo.VPSRLW, operand.U8(bits), x86Register(v)) }

	LookUp = x86Binary(avo.VPSHUFB)
	AsIndex = func(v Vec) Vec { return v }
	InterleaveLow = x86Binary(avo.VPUNPCKLBW)
	InterleaveHigh = x86Binary(avo.VPUNPCKHBW)
	PackToBytes = x86Binary(avo.VPACKUSWB)

	Load = func(v Vec) Vec { return x86Vector{x86Register(v)} }
	Variable = func(v Vec) Vec { return x86Result(x86Move, x86Operand(v)) }
	Store = func(v, to Vec) { x86Move(x86Register(v), x86Operand(to)) }
}

// x86Operand returns a vector wherever it is.
func x86Operand(v Vec) operand.Op {
	switch v := v.(type) {
	case inMemory:
		return x86Address(v.address())
	case constant:
		return data([]byte(v))
	}
	return v.(x86Vector).VecVirtual
}

// x86Register returns a vector in a register.
func x86Register(v Vec) reg.VecVirtual {
	if r, ok := v.(x86Vector); ok {
		return r.VecVirtual
	}
	return x86Result(x86Move, x86Operand(v)).VecVirtual
}

// x86Result emits an instruction with a new register as its last operand.
func x86Result(instruction x86Instruction, operands ...operand.Op) x86Vector {
	r := newX86Register()
	instruction(append(operands, r)...)
	return x86Vector{r}
}

func x86Binary(instruction x86Instruction) Binary {
	return func(a, b Vec) Vec {
		if a, ok := a.(inPlace); ok {
			instruction(x86Operand(b), x86Operand(a.Vec), x86Operand(a.Vec))
			return a.Vec
		}
		return x86Result(instruction, x86Operand(b), x86Register(a))
	}
}

func swapped(op Binary) Binary { return func(a, b Vec) Vec { return op(b, a) } }
