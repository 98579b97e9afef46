package simd

import (
	"math/bits"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/reg"
)

// useAVX512 needs only the extensions F, BW and VL.
func useAVX512() {
	Lanes, newX86Register, x86Move = 32, avo.ZMM, avo.VMOVDQU64
	useX86()
	pass.Compile = pass.Concat(pass.FunctionPass(dropNeedlessCopies), pass.Compile)

	And = x86Binary(avo.VPANDD)
	Or = x86Binary(avo.VPORD)
	Xor = x86Binary(avo.VPXORD)
	Without = swapped(x86Binary(avo.VPANDND))
	Equal = func(a, b Vec) Vec { return x86Result(ofTwo(avo.VPMOVM2W), maskOf(avo.VPCMPEQW, a, b)) }
	Count = func(v Vec) Vec {
		inFive := PerLane(func(lane int) int { return bits.OnesCount(uint(lane)) })
		return Add(permute(v, inFive), permute(ShiftRight(v, 5), inFive))
	}
	LaneBits = func(v Vec) Reg {
		k := avo.K()
		avo.VPMOVW2M(x86Register(v), k)
		return x86Scalar(func(r reg.GPVirtual) { avo.KMOVD(k, r.As32()) })
	}

	SetAside = func(v, _ Vec) Vec { return v }
	LoadParts = func(part func(int) Mem) Vec {
		r := avo.ZMM()
		avo.VBROADCASTI32X4(x86Address(part(0)), r) // a broadcast tells avo that the whole register is new
		for i := 1; i < 4; i++ {
			avo.VINSERTI32X4(operand.U8(i), x86Address(part(i)), r, r)
		}
		return x86Vector{r}
	}
	StoreParts = func(v Vec, part func(int) Mem) {
		for i := range 4 {
			avo.VEXTRACTI32X4(operand.U8(i), x86Operand(v), x86Address(part(i)))
		}
	}
	Compressor = avx512Compressor
	useAVX512Compounds()
}

func useAVX512Compounds() {
	Or3 = ternary(func(a, b, c uint8) uint8 { return a | b | c })
	And3 = ternary(func(a, b, c uint8) uint8 { return a & b & c })
	OrBoth = ternary(func(a, b, c uint8) uint8 { return a | b&c })
	WithoutBoth = ternary(func(a, b, c uint8) uint8 { return a &^ (b & c) })
	WithoutEither = ternary(func(a, b, c uint8) uint8 { return a &^ (b | c) })
	InOneAndInTwo = func(a, b, c Vec) (inOne, inTwo Vec) {
		vs := []Vec{Load(a), Load(b), Load(c)}
		return Or3(vs[0], vs[1], vs[2]), InTwo(func(i int) Vec { return vs[i] })
	}
	Replace = func(v, bits, with Vec) Vec {
		return ternary(func(a, b, c uint8) uint8 { return a | b&^c })(with, v, bits)
	}
	InTwo = func(v func(int) Vec) Vec {
		return ternary(func(a, b, c uint8) uint8 { return a&b | c&(a|b) })(v(0), v(1), v(2))
	}
	UnionOf = func(n int, v func(int) Vec) Vec {
		union := v(0)
		for i := 1; i < n; i += 2 {
			union = Or3(union, v(i), v(i+1))
		}
		return union
	}
	WithoutIfAnyLeft = func(v, drop Vec) Vec {
		left := Without(v, drop)
		move := func(operands ...operand.Op) { avo.VMOVDQU16(operands[0], operands[2], operands[3]) }
		return masked(move)(v, left, left)
	}
	LessIfAny, MoreIfAny = masked(avo.VPSUBUSW), masked(avo.VPADDW)
	ByCount = func(v Vec, entries []byte, shift int) Vec {
		return permute(Count(v), PerLane(func(count int) int { return int(entries[count%len(entries)]) << shift }))
	}
}

// ternary makes an operation of the one instruction for any function of three bits.
func ternary(f func(a, b, c uint8) uint8) func(a, b, c Vec) Vec {
	return func(a, b, c Vec) Vec {
		second := x86Register(b)
		r := Variable(a)
		avo.VPTERNLOGD(operand.U8(f(0xf0, 0xcc, 0xaa)), x86Operand(c), second, x86Operand(r))
		return r
	}
}

// masked makes an operation that changes only the lanes where test is not 0.
func masked(instruction x86Instruction) func(v, amount, test Vec) Vec {
	return func(v, amount, test Vec) Vec {
		k := maskOf(avo.VPTESTMW, test, test)
		r := Variable(v)
		instruction(x86Operand(amount), x86Operand(r), k, x86Operand(r))
		return r
	}
}

// maskOf compares into a mask register.
func maskOf(comparison x86Instruction, a, b Vec) reg.OpmaskVirtual {
	k := avo.K()
	comparison(x86Operand(b), x86Register(a), k)
	return k
}

// permute takes each lane from the lane of v that the low five bits of order name.
func permute(order, v Vec) Vec { return x86Binary(avo.VPERMW)(order, v) }

// avx512Compressor works out an order for permute. Only lanes of 32 bits can be
// compressed, so it does the numbers of each 16 lanes apart, and then joins them.
func avx512Compressor(lanes Reg) func(Vec, Mem) {
	lowerMask, upperMask := avo.K(), avo.K()
	avo.KMOVD(sized(lanes, 4), lowerMask)
	avo.KSHIFTRD(operand.U8(16), lowerMask, upperMask)
	numbers := func(first int, mask reg.OpmaskVirtual) operand.Op {
		all := PerLane(func(lane int) int { return first + lane/2 })
		return x86Result(ofThree(avo.VPCOMPRESSD_Z), x86Register(all), mask).VecVirtual
	}
	lower, upper := numbers(0, lowerMask), numbers(16, upperMask)

	var joins []byte // by the number of lower lanes, where to find each lane in the two
	for inLower := range 17 {
		joins = append(joins, laneBytes(func(lane int) int {
			if lane < inLower {
				return 2 * lane
			}
			return Lanes + 2*(lane-inLower)
		})...)
	}
	join := x86Scalar(func(r reg.GPVirtual) {
		avo.MOVWLZX(sized(lanes, 2), r.As32())
		avo.POPCNTQ(r, r)
		avo.SHLQ(operand.U8(6), r)
	})
	order := Variable(Mem{Base: x86AddressOfData(joins), Index: join})
	avo.VPERMI2W(upper, lower, x86Operand(order))
	return func(v Vec, to Mem) { Store(permute(order, v), to) }
}
