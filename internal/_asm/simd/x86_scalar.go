package simd

import (
	"encoding/binary"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func useX86Scalars() {
	compile = func(body func()) { body() }
	loadArgument = func(c gotypes.Component) Reg {
		return x86Scalar(func(r reg.GPVirtual) { avo.Load(c, r) })
	}
	storeResult = func(r Reg, c gotypes.Component) {
		_, size := resolve(c)
		avo.Store(sized(r, size), c)
	}
	leave = func() {
		avo.VZEROUPPER() // or the SSE code that Go compiles would halve the speed of all that follows
		avo.RET()
	}

	Number = func(n int) Reg {
		return x86Scalar(func(r reg.GPVirtual) { avo.MOVL(operand.U32(n), r.As32()) })
	}
	AddressOf = func(m Mem) Reg {
		if m == (Mem{Base: m.Base}) {
			return x86Scalar(func(r reg.GPVirtual) { avo.MOVQ(general[m.Base], r) })
		}
		return x86Scalar(func(r reg.GPVirtual) { avo.LEAQ(x86Address(m), r) })
	}
	LoadNumber = func(from Mem, size int) Reg {
		load := map[int]func(from, to operand.Op){2: avo.MOVWLZX, 4: avo.MOVL}[size]
		return x86Scalar(func(r reg.GPVirtual) { load(x86Address(from), r.As32()) })
	}
	StoreNumber = func(r Reg, to Mem, size int) {
		store := map[int]func(from, to operand.Op){1: avo.MOVB, 2: avo.MOVW}[size]
		store(sized(r, size), x86Address(to))
	}
	Difference = func(a, b Reg) Reg {
		return x86Scalar(func(r reg.GPVirtual) {
			avo.MOVQ(general[a], r)
			avo.SUBQ(general[b], r)
		})
	}
	Advance = func(r Reg, n int) { avo.ADDQ(operand.I32(n), general[r]) }
	AdvanceBy = func(r, by Reg, shift int) { avo.LEAQ(x86Address(Mem{Base: r, Index: by, Shift: shift}), general[r]) }

	Mark = func(l Label) { avo.Label(string(l)) }
	JumpIfZero, JumpIfNotZero = x86JumpOnZero(avo.JZ), x86JumpOnZero(avo.JNZ)
	JumpIfBelow = func(a, b Reg, to Label) {
		avo.CMPQ(general[a], general[b])
		avo.JB(operand.LabelRef(to))
	}
	JumpIfText, JumpUnlessText = x86JumpOnText(avo.JEQ), x86JumpOnText(avo.JNE)
	countDown = func(r Reg, to Label) {
		avo.DECL(general[r].As32())
		avo.JNZ(operand.LabelRef(to))
	}
	ForEachRow = x86ForEachRow
}

// general has avo's register for each Reg.
var general = map[Reg]reg.GPVirtual{}

// x86Scalar returns a new register, which set fills.
func x86Scalar(set func(reg.GPVirtual)) Reg {
	r := newReg()
	general[r] = avo.GP64()
	set(general[r])
	return r
}

func sized(r Reg, size int) reg.Register {
	g := general[r]
	return map[int]reg.Register{1: g.As8L(), 2: g.As16(), 4: g.As32(), 8: g}[size]
}

func x86Address(m Mem) operand.Mem {
	address := operand.Mem{Base: general[m.Base], Disp: m.Disp}
	if m.Index != 0 {
		return address.Idx(general[m.Index], 1<<m.Shift)
	}
	return address
}

func x86AddressOfData(bytes []byte) Reg {
	return x86Scalar(func(r reg.GPVirtual) { avo.LEAQ(data(bytes), r) })
}

func x86JumpOnZero(jump func(operand.Op)) func(Reg, Label) {
	return func(r Reg, to Label) {
		avo.TESTQ(general[r], general[r])
		jump(operand.LabelRef(to))
	}
}

func x86JumpOnText(jump func(operand.Op)) func(Mem, string, Label) {
	return func(at Mem, text string, to Label) {
		if len(text) == 1 {
			avo.CMPB(x86Address(at), operand.U8(numberOf(text)))
		} else {
			avo.CMPW(x86Address(at), operand.U16(numberOf(text)))
		}
		jump(operand.LabelRef(to))
	}
}

// x86ForEachRow loops over the table. Unrolled, the routines of a search step would
// overflow the cache of decoded instructions.
func x86ForEachRow(base Reg, offsets [][]int, body func([]Mem)) {
	var table []byte
	for _, row := range offsets {
		for _, offset := range row {
			table = binary.LittleEndian.AppendUint16(table, uint16(offset))
		}
	}
	next := Mem{Base: x86AddressOfData(table)}
	Repeat(len(offsets), func() {
		row := make([]Mem, len(offsets[0]))
		for i := range row {
			row[i].Base = LoadNumber(next.Offset(2*i), 2)
			avo.ADDQ(general[base], general[row[i].Base])
		}
		Advance(next.Base, 2*len(row))
		body(row)
	})
}
