// Command vector writes the assembly of package vector. Run it with go generate there. Each
// routine takes a block and a stretch of a program, whose words are described where that
// package writes them.
package main

import . "github.com/sudoku/sudoku/internal/_asm/simd"

func main() { Generate(routines) }

const signature = "func(block *[16]uint16, program []uint32)"

func routines() {
	UseSixteenLanes()
	forEachEntry("sweepArcs", "leaves to each target the partners of its source's candidates.", arcs)
	forEachEntry("sweepCornered", "keeps a cell from what the digits near it forbid.", cornered)
	forEachEntry("sweepUnits", "finds the naked and hidden singles of units.", unit)
	forEachEntry("sweepLeftovers", "keeps the digits that both sides of a leftover have.", leftovers)
	forEachEntry("sweepSets", "keeps the digits of the sets that cells can still hold.",
		func(b block, p program) { choice(b, p, true) })
	forEachEntry("sweepChoices", "keeps the digits of the options that are still open.",
		func(b block, p program) { choice(b, p, false) })
	forEachEntry("sweepPaths", "keeps the digits that lie on a path through a diagram.", paths)
	forEachEntry("openViews", "fills in both views of cells from their plain candidates.", openViews)
	forEachEntry("sweepSums", "keeps the digits that leave room for a sum.", sum)
	forEachEntry("closeViews", "takes what the mirrored view has lost from the plain one.", closeViews)
	Routine("survey", signature, "sets Candidates and Best. Its program is each cell's weight.", survey)
}

// forEachEntry writes a routine that runs each entry of a program that is not empty.
func forEachEntry(name, doc string, entry func(block, program)) {
	Routine(name, signature, doc, func() {
		b, p, end := arguments()
		top := Here("entry")
		entry(b, p)
		JumpIfBelow(p.at, end, top)
		Return()
	})
}

func arguments() (b block, p program, end Reg) {
	start, words := SliceArgument("program")
	return block{Argument("block")}, program{start}, AddressOf(Mem{Base: start, Index: words, Shift: wordShift})
}
