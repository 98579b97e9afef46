package simd

import (
	"fmt"

	"github.com/mmcloughlin/avo/gotypes"
)

// armMoves has the instruction for an unsigned number of each size.
var armMoves = map[int]string{1: "MOVBU", 2: "MOVHU", 4: "MOVWU", 8: "MOVD"}

func useArmScalars() {
	compile = compileArm
	loadArgument = func(c gotypes.Component) Reg {
		place, size := resolve(c)
		return armScalar(armMoves[size] + " " + place + ", R%d")
	}
	storeResult = func(r Reg, c gotypes.Component) {
		place, size := resolve(c)
		armStatement(armMoves[size]+" R%d, "+place, r)
	}
	leave = func() { armStatement("RET") }

	Number = func(n int) Reg { return armScalar(fmt.Sprint("MOVD $", n, ", R%d")) }
	AddressOf = func(m Mem) Reg {
		return armScalar(fmt.Sprint("ADD $", m.Disp, ", R%[2]d, R%[1]d"), withoutIndex(m).Base)
	}
	LoadNumber = func(from Mem, size int) Reg {
		return armScalar(fmt.Sprint(armMoves[size], " ", from.Disp, "(R%[2]d), R%[1]d"), withoutIndex(from).Base)
	}
	StoreNumber = func(r Reg, to Mem, size int) {
		armStatement(fmt.Sprint(armMoves[size], " R%d, ", to.Disp, "(R%d)"), r, withoutIndex(to).Base)
	}
	Difference = func(a, b Reg) Reg { return armScalar("SUB R%[3]d, R%[2]d, R%[1]d", a, b) }
	Advance = func(r Reg, n int) { armStatement(fmt.Sprint("ADD $", n, ", R%d"), r) }
	AdvanceBy = func(r, by Reg, shift int) { armStatement(fmt.Sprintf("ADD R%%d<<%d, R%%d", shift), by, r) }

	Mark = func(l Label) { armStatement("").label = l }
	JumpIfZero = func(r Reg, to Label) { armJumpOnNumber("BEQ", r, 0, to) }
	JumpIfNotZero = func(r Reg, to Label) { armJumpOnNumber("BNE", r, 0, to) }
	JumpIfBelow = func(a, b Reg, to Label) {
		armStatement("CMP R%d, R%d", b, a)
		armJump("BLO", to)
	}
	JumpIfText, JumpUnlessText = armJumpOnText("BEQ"), armJumpOnText("BNE")
	countDown = func(r Reg, to Label) {
		armStatement("SUBS $1, R%d", r)
		armJump("BNE", to)
	}
	ForEachRow = armForEachRow
}

// armScalar emits an instruction whose first operand is a new register.
func armScalar(text string, sources ...Reg) Reg {
	r := newReg()
	armStatement(text, append([]Reg{r}, sources...)...).results = 1
	return r
}

// armStatement emits an instruction on general registers, which no load or store may cross.
func armStatement(text string, registers ...Reg) *instruction {
	clear(arm.loads)
	clear(arm.stores)
	in := plain(text, 0)
	for _, r := range registers {
		in.operands = append(in.operands, arm.general(r))
	}
	return arm.emit(in)
}

func armJump(mnemonic string, to Label) { armStatement(mnemonic).target = to }

func armJumpOnNumber(mnemonic string, r Reg, n int, to Label) {
	armStatement(fmt.Sprint("CMP $", n, ", R%d"), r)
	armJump(mnemonic, to)
}

func armJumpOnText(mnemonic string) func(Mem, string, Label) {
	return func(at Mem, text string, to Label) {
		armJumpOnNumber(mnemonic, LoadNumber(at, len(text)), numberOf(text), to)
	}
}

// armForEachRow unrolls, since these CPUs have large instruction caches. Each offset
// gets a register, because a pair of vectors can be loaded only from close to one.
func armForEachRow(base Reg, offsets [][]int, body func([]Mem)) {
	addresses := map[int]Reg{}
	for _, row := range offsets {
		var mems []Mem
		for _, offset := range row {
			if addresses[offset] == 0 {
				addresses[offset] = AddressOf(Mem{Base: base, Disp: offset})
			}
			mems = append(mems, Mem{Base: addresses[offset]})
		}
		body(mems)
	}
}
