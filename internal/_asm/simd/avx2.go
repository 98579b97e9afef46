package simd

import (
	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func useAVX2() {
	Lanes, newX86Register, x86Move = 16, avo.YMM, ofTwo(avo.VMOVDQU)
	useX86()

	And = x86Binary(ofThree(avo.VPAND))
	Or = x86Binary(ofThree(avo.VPOR))
	Xor = x86Binary(ofThree(avo.VPXOR))
	Without = swapped(x86Binary(ofThree(avo.VPANDN)))
	Equal = x86Binary(avo.VPCMPEQW)
	EqualBytes = x86Binary(avo.VPCMPEQB)
	Above = x86Binary(avo.VPCMPGTW)
	AddBytes = func(v Vec, weight int) Vec { return x86Binary(avo.VPMADDUBSW)(v, Every(weight<<8|1)) }
	ifAny = x86Binary(ofThree(avo.VPSIGNW))
	Count = avx2Count
	LaneBits = avx2LaneBits

	SetAside = setAsideInMemory
	LoadParts = func(part func(int) Mem) Vec { return avx2LoadParts(x86Address(part(0)), x86Address(part(1))) }
	StoreParts = func(v Vec, part func(int) Mem) { avx2StoreParts(v, x86Address(part(0)), x86Address(part(1))) }
	Spread = func(from Mem) Vec { return x86Result(avo.VPBROADCASTD, x86Address(from)) }
	SpreadPart = func(from Mem) Vec { return x86Result(ofTwo(avo.VBROADCASTI128), x86Address(from)) }
	Compressor = avx2Compressor

	PermuteQuarters = func(v Vec, from [4]int) Vec {
		return x86Result(avo.VPERMQ, operand.U8(from[0]|from[1]<<2|from[2]<<4|from[3]<<6), x86Operand(v))
	}
	LeastOfAll = avx2LeastOfAll
	JumpIfEmpty = func(v Vec, to Label) { avx2JumpOnTest(avo.JZ, v, v, to) }
	JumpIfAny = func(v Vec, to Label) { avx2JumpOnTest(avo.JNZ, v, v, to) }
	JumpIfLacks = func(v, bits Vec, to Label) { avx2JumpOnTest(avo.JCC, v, bits, to) }
	JumpUnlessAll = func(v Vec, to Label) {
		bytes := avo.GP32()
		avo.VPMOVMSKB(x86Register(v), bytes)
		avo.INCL(bytes)
		avo.JNZ(operand.LabelRef(to))
	}
}

// ofTwo and ofThree suit the instructions that have no masked form.
func ofTwo(instruction func(a, b operand.Op)) x86Instruction {
	return func(operands ...operand.Op) { instruction(operands[0], operands[1]) }
}

func ofThree(instruction func(a, b, c operand.Op)) x86Instruction {
	return func(operands ...operand.Op) { instruction(operands[0], operands[1], operands[2]) }
}

func setAsideInMemory(v, scratch Vec) Vec {
	Store(v, scratch)
	return scratch
}

func avx2Count(v Vec) Vec {
	nibbles := Load(Table(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4))
	inBytes := Add(LookUp(nibbles, And(v, Every(0x10f))), LookUp(nibbles, ShiftRight(v, 4)))
	return AddBytes(inBytes, 1)
}

func avx2LaneBits(v Vec) Reg {
	whole, halves := x86Register(v), avo.XMM()
	avo.VEXTRACTI128(operand.U8(1), whole, halves)
	avo.VPACKSSWB(halves, whole.AsX(), halves)
	return x86Scalar(func(r reg.GPVirtual) { avo.VPMOVMSKB(halves, r.As32()) })
}

func avx2LoadParts(lower, upper operand.Mem) Vec {
	r := avo.YMM()
	avo.VBROADCASTI128(lower, r) // a broadcast tells avo that the whole register is new
	avo.VINSERTI128(operand.U8(1), upper, r, r)
	return x86Vector{r}
}

func avx2StoreParts(v Vec, lower, upper operand.Mem) {
	r := x86Register(v)
	avo.VMOVDQU(r.AsX(), lower)
	avo.VEXTRACTI128(operand.U8(1), r, upper)
}

// avx2Compressor shuffles each half alone, and stores the upper where the lower ends.
func avx2Compressor(lanes Reg) func(Vec, Mem) {
	lower, upper := avo.GP64(), avo.GP64()
	avo.MOVL(sized(lanes, 4), upper.As32())
	avo.MOVBLZX(upper.As8L(), lower.As32())
	avo.SHRL(operand.U8(8), upper.As32())
	avo.SHLQ(operand.U8(4), lower)
	avo.SHLQ(operand.U8(4), upper)
	orders := x86Address(Mem{Base: x86AddressOfData(compressionOrders())})
	order := avx2LoadParts(orders.Idx(lower, 1), orders.Idx(upper, 1))
	avo.POPCNTQ(lower, lower)
	return func(v Vec, to Mem) { avx2StoreParts(LookUp(v, order), x86Address(to), x86Address(to).Idx(lower, 2)) }
}

func avx2LeastOfAll(v Vec) Vec {
	whole, half := x86Register(v), avo.XMM()
	avo.VEXTRACTI128(operand.U8(1), whole, half)
	avo.VPMINUW(whole.AsX(), half, half)
	avo.VPHMINPOSUW(half, half)
	return x86Result(avo.VPBROADCASTW, half)
}

func avx2JumpOnTest(jump func(operand.Op), v, bits Vec, to Label) {
	avo.VPTEST(x86Operand(bits), x86Register(v))
	jump(operand.LabelRef(to))
}
