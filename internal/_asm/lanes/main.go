// Command lanes writes the assembly of package lanes. Run it with go generate there.
// Each routine is written once for all instruction sets, in the operations of package simd.
package main

import . "github.com/sudoku/sudoku/internal/_asm/simd"

func main() { Generate(routines) }

func routines() {
	Routine("parse"+Target, "func(w *byte, lines *byte)",
		"makes a line of text for each lane into the current nodes.", parse)
	Routine("sweep"+Target, "func(w *byte) (alive, solved, stalled uint32)",
		"makes one pass of deductions over the current nodes, and returns a bit for each.", sweep)
	Routine("emptied"+Target, "func(w *byte) (lanes uint32)",
		"returns a bit for each current node that has a cell with no candidate.", emptied)
	Routine("triples"+Target, "func(w *byte)",
		"removes what the hidden and naked triples in the triads of the current nodes rule out.", triples)
	Routine("choose"+Target, "func(w *byte, from *uint16)",
		"copies the nodes at a place in the stack to Parent, and sets the Choice of each. It spoils Boxes.", choose)
	Routine("chooseQuickly"+Target, "func(w *byte, from *uint16)",
		"is choose for when almost any cell will do.", chooseQuickly)
	Routine("chooseInPlace"+Target, "func(w *byte, parent, previous *uint16)",
		"is chooseQuickly for the current nodes, or the previous ones in the lanes of Repeats.", chooseInPlace)
	Routine("branch"+Target, "func(w *byte, parent *uint16, rest bool)",
		"makes the current nodes children of parent: those that take the lowest of Options, or the rest.", branch)
	Routine("push"+Target, "func(w *byte, to *uint16, lanes uint32)",
		"writes some lanes of the current nodes side by side at a place in the stack.", push)
	Routine("sift"+Target, "func(to, from *uint16, lanes uint32)",
		"is push for nodes that are in the stack already. The two places may be the same.", sift)
	Routine("emit"+Target, "func(w *byte, lines *byte)",
		"writes a line for each current node, which means nothing unless it is solved.", emit)

	if Lanes > 16 {
		return // the rest have no use for more lanes, so an architecture has one of each
	}
	Routine("copyWellFormed", "func(to, from *byte, most int) (lines, bytes int)",
		"copies up to most lines, which is not 0, dropping any CR. It reads LineLen+1 bytes for each.", copyLines)
	UseSixteenLanes()
	Routine("soloStep", "func(nodes *uint16) (outcome int)",
		"deduces what it can in the first of three SoloNodes. If it then has to branch, the second "+
			"becomes the child with the lowest digit and the first the child with the rest.", soloStep)
}
