// Command hitting writes the assembly of package hitting. Run it with go generate there.
// A row of a batch is one vector.
package main

import (
	. "github.com/sudoku/sudoku/internal/_asm/simd"
	"github.com/sudoku/sudoku/internal/lowclue/hitting/layout"
)

func main() {
	Generate(func() {
		UseSixteenLanes()
		Routine("sweepVector", "func(batch, members *uint16, counts *uint32)", "is sweepPortable.", sweep)
		Routine("assessVector", "func(costs, bestScores, batch, bonuses *uint16, sets int)",
			"is assessPortable.", assess)
	})
}

// sweep has a loop for each size of set, so that a set's levels can stay in
// registers between being added up and being changed.
func sweep() {
	batch, members := Argument("batch"), Pointer("members")
	weight := Mem{Base: AddressOf(Mem{Base: batch, Disp: layout.MaxCells * layout.RowBytes})}
	for i, step := range layout.Sixteenths {
		size := i + 1
		RepeatCounted(LoadNumber(Pointer("counts").Offset(4*i), 4), func() {
			rowOf := func(i int) Mem { return Mem{Base: batch, Index: LoadNumber(members.Offset(2*i), 2)} }
			adjust(weight, size, int(step), rowOf)
			Advance(weight.Base, layout.RowBytes)
			Advance(members.Base, 2*size)
		})
	}
	Return()
}

// adjust moves the weight of one set.
func adjust(weight Mem, size, sixteenths int, rowOf func(member int) Mem) {
	const keptRows = 10 // x86 has general registers for no more

	noPressure := Load(Every(layout.NoPressure))
	rows, levels := make([]Mem, size), make([]Vec, size)
	var sums []Vec // there are two, since the next set has to wait for the result
	for i := range size {
		rows[i] = rowOf(i)
		levels[i] = Load(rows[i])
		pressure := SubOrZero(levels[i], noPressure)
		if i < 2 {
			sums = append(sums, pressure)
		} else {
			sums[i%2] = Add(sums[i%2], pressure)
		}
	}

	fall := MultiplyHigh(Fold(Add, sums...), Every(sixteenths<<12))
	old := Load(weight)
	moved := SubOrZero(Add(old, Every(layout.Target*sixteenths/16)), fall)
	moved = Least(moved, Every(layout.MaxWeight))
	change := Sub(moved, old)
	Store(moved, weight)

	for i, row := range rows {
		if i >= keptRows {
			row = rowOf(i)
		}
		Store(Add(levels[i], change), row)
	}
}

func assess() {
	row, bonus := Pointer("batch"), Pointer("bonuses")
	cost, best := Variable(Every(0)), Variable(Every(0))
	Repeat(layout.MaxCells, func() {
		level := Load(row)
		isUnchosen := Equal(Least(level, Every(layout.ChosenBase-1)), level)
		level = And(level, isUnchosen)
		Update(cost, Sub, SubOrZero(level, Every(layout.LiveBase+layout.Price)))
		score := ShiftLeft(SubOrZero(level, Every(layout.ScoreBase)), layout.CellBits)
		Update(best, Greatest, Add(score, bonus))
		Advance(row.Base, layout.RowBytes)
		Advance(bonus.Base, layout.RowBytes)
	})
	RepeatCounted(Argument("sets"), func() {
		Update(cost, Add, row)
		Advance(row.Base, layout.RowBytes)
	})
	Store(cost, Pointer("costs"))
	Store(best, Pointer("bestScores"))
	Return()
}
