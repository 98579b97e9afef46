// This program writes the AVX2 twins of the routines in kernel.go. A row of a
// batch is one vector.
package main

import (
	"fmt"
	"math"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These repeat the package's own numbers. The test of the twins holds them to those.
const (
	price        = 100
	threshold    = 87
	target       = 40
	maxWeight    = 127
	chosenOffset = 1024
	noScore      = -200
	cellBits     = 7
	maxCells     = 81
	rowBytes     = 32
)

var sixteenths = []int{13, 11, 9, 8, 7, 6, 6, 5, 5, 5, 4, 4}

func main() {
	build.ConstraintExpr("!purego")
	sweep()
	assess()
	build.Generate()
}

// sweep has a loop for each size of set, so that a set's pressures stay in
// registers between being added up and being changed.
func sweep() {
	maxWeights := constant("maxWeight", maxWeight)
	var steps, rises []operand.Mem
	for i, step := range sixteenths {
		steps = append(steps, constant(fmt.Sprint("step", i+1), step<<12))
		rises = append(rises, constant(fmt.Sprint("rise", i+1), target*step/16))
	}

	begin("sweepAVX2", "func(b *int16, members []uint16, counts *int32)", "is sweepPortable.")
	batch, weight, zero := param("b"), build.GP64(), zeros()
	members := build.Load(build.Param("members").Base(), build.GP64())
	build.LEAQ(operand.Mem{Base: batch, Disp: maxCells * rowBytes}, weight)

	for i, step := range steps {
		size, count := i+1, param("counts")
		build.MOVLQSX(operand.Mem{Base: count, Disp: 4 * i}, count)
		repeat(fmt.Sprint("size", size), count, func() {
			set := loadSet(batch, members, size)
			old := operand.Mem{Base: weight}
			fall := apply(build.VPMULHUW, step, set.sumOfPositive(zero))
			risen := apply(build.VPADDW, rises[i], load(old))
			moved := apply(build.VPMINSW, maxWeights, apply(build.VPSUBUSW, fall, risen))
			change := apply(build.VPSUBW, old, moved)
			build.VMOVDQU(moved, old)
			set.add(change)
			build.ADDQ(operand.Imm(rowBytes), weight)
			build.ADDQ(operand.Imm(uint64(2*size)), members)
		})
	}
	end()
}

// keptOffsets is how many of a set's cells there are general registers for.
const keptOffsets = 10

// set is the rows of the cells of a set, loaded into registers.
type set struct {
	batch, members reg.Register
	rows           []operand.Mem
	pressures      []reg.VecVirtual
}

func loadSet(batch, members reg.Register, size int) *set {
	s := &set{batch: batch, members: members}
	for i := range size {
		s.rows = append(s.rows, s.findRow(i))
		s.pressures = append(s.pressures, load(s.rows[i]))
	}
	return s
}

func (s *set) findRow(i int) operand.Mem {
	offset := build.GP64()
	build.MOVWLZX(operand.Mem{Base: s.members, Disp: 2 * i}, offset.As32())
	return operand.Mem{Base: s.batch, Index: offset, Scale: 1}
}

// sumOfPositive keeps two sums, since the next set has to wait for the result.
func (s *set) sumOfPositive(zero reg.VecVirtual) reg.VecVirtual {
	var sums []reg.VecVirtual
	for i, pressure := range s.pressures {
		positive := apply(build.VPMAXSW, zero, pressure)
		if i < 2 {
			sums = append(sums, positive)
		} else {
			build.VPADDW(positive, sums[i%2], sums[i%2])
		}
	}
	if len(sums) == 1 {
		return sums[0]
	}
	return apply(build.VPADDW, sums[0], sums[1])
}

func (s *set) add(change reg.VecVirtual) {
	for i, pressure := range s.pressures {
		row := s.rows[i]
		if i >= keptOffsets {
			row = s.findRow(i)
		}
		build.VPADDW(change, pressure, pressure)
		build.VMOVDQU(pressure, row)
	}
}

func assess() {
	chosenFrom, margin := constant("chosenFrom", chosenOffset/2), constant("margin", price-threshold)
	noScores, least := constant("noScore", noScore), constant("least", math.MinInt16)

	begin("assessAVX2", "func(out, b *int16, sets int, bonuses *int16)", "is assessPortable.")
	row, bonuses, cells := param("b"), param("bonuses"), build.GP64()
	zero, cost, best := zeros(), zeros(), load(least)
	build.MOVQ(operand.U32(maxCells), cells)
	repeat("cells", cells, func() {
		// Flipping the bits of a chosen cell's pressure puts it far below noScore.
		pressure := load(operand.Mem{Base: row})
		build.VPXOR(apply(build.VPCMPGTW, chosenFrom, pressure), pressure, pressure)
		excess := apply(build.VPMAXSW, zero, apply(build.VPSUBW, margin, pressure))
		build.VPSUBW(excess, cost, cost)

		score, bonus := apply(build.VPMAXSW, noScores, pressure), build.YMM()
		build.VPSLLW(operand.Imm(cellBits), score, score)
		build.VPBROADCASTW(operand.Mem{Base: bonuses}, bonus)
		build.VPMAXSW(apply(build.VPADDW, bonus, score), best, best)
		build.ADDQ(operand.Imm(2), bonuses)
		build.ADDQ(operand.Imm(rowBytes), row)
	})
	repeat("weights", param("sets"), func() {
		build.VPADDW(operand.Mem{Base: row}, cost, cost)
		build.ADDQ(operand.Imm(rowBytes), row)
	})
	out := operand.Mem{Base: param("out")}
	build.VMOVDQU(cost, out)
	build.VMOVDQU(best, out.Offset(rowBytes))
	end()
}

func begin(name, signature, doc string) {
	build.TEXT(name, build.NOSPLIT, signature)
	build.Pragma("noescape")
	build.Doc(name + " " + doc)
}

func end() {
	build.VZEROUPPER()
	build.RET()
}

func param(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

// repeat emits a loop that runs count times, perhaps none.
func repeat(label string, count reg.Register, body func()) {
	build.TESTQ(count, count)
	build.JZ(operand.LabelRef(label + "Done"))
	build.Label(label)
	body()
	build.DECQ(count)
	build.JNZ(operand.LabelRef(label))
	build.Label(label + "Done")
}

// constant returns a row in memory that has one value in every lane.
func constant(name string, value int) operand.Mem {
	const inFourLanes = 0x0001_0001_0001_0001
	row := build.GLOBL(name, attr.RODATA|attr.NOPTR)
	for offset := 0; offset < rowBytes; offset += 8 {
		build.DATA(offset, operand.U64(uint64(uint16(value))*inFourLanes))
	}
	return row
}

func load(m operand.Mem) reg.VecVirtual {
	v := build.YMM()
	build.VMOVDQU(m, v)
	return v
}

func zeros() reg.VecVirtual {
	v := build.YMM()
	build.VPXOR(v, v, v)
	return v
}

// apply emits a three-operand instruction into a new register.
func apply(instruction func(...operand.Op), a, b operand.Op) reg.VecVirtual {
	result := build.YMM()
	instruction(a, b, result)
	return result
}
