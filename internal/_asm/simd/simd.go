// Package simd is the layer that vector routines are written in, once for AVX2,
// AVX-512 and NEON. Each operation emits its instructions and returns a new
// register, so a routine reads as expressions.
//
// The operations are variables. Those of vector.go and scalar.go are set by the
// back end of each instruction set. Those of compound.go are written in terms of
// the others, and a back end replaces the ones that it can do better. So a new
// operation is a line in one of those files, and at most a few in each back end.
// AVX-512 leaves unset those that only routines of 16 lanes use.
//
// All back ends write their files through avo, which for x86 also encodes and
// allocates. It never spills, so the order of a routine's operations must keep
// AVX2 within 16 registers.
package simd

import (
	"flag"
	"fmt"
	"log"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
)

var (
	// Target is the name of the instruction set: AVX2, AVX512 or NEON.
	Target string

	// Lanes is the number of 16-bit lanes in a vector.
	Lanes int
)

// Generate writes some routines for the instruction set that the command line names.
func Generate(routines func()) {
	flag.StringVar(&Target, "isa", "", "the instruction set: AVX2, AVX512 or NEON")
	flag.Parse()
	use := map[string]func(){"AVX2": useAVX2, "AVX512": useAVX512, "NEON": useNEON}[Target]
	if use == nil {
		log.Fatalf("unknown instruction set %q", Target)
	}
	use()
	avo.ConstraintExpr("!purego")
	routines()
	avo.Generate()
}

// UseSixteenLanes sets the width of the routines that follow. It is that of AVX2,
// and NEON matches it with a pair of registers for each vector.
func UseSixteenLanes() {
	if Lanes > 16 {
		log.Fatalf("%s has no vectors of 16 lanes", Target)
	}
	Lanes = 16
}

// Routine writes a function. Each path through body must end in Return.
func Routine(name, signature, doc string, body func()) {
	avo.TEXT(name, avo.NOSPLIT, signature)
	avo.Pragma("noescape")
	avo.Doc(name + " " + doc)
	compile(body)
}

// Argument loads a parameter: a pointer, an integer or a bool.
func Argument(name string) Reg { return loadArgument(avo.Param(name)) }

// SliceArgument loads a parameter that is a slice.
func SliceArgument(name string) (start, length Reg) {
	return loadArgument(avo.Param(name).Base()), loadArgument(avo.Param(name).Len())
}

// Return ends a routine with its results.
func Return(results ...Reg) {
	for i, r := range results {
		storeResult(r, avo.ReturnIndex(i))
	}
	leave()
}

// The back end's part in the above.
var (
	compile      func(body func())
	loadArgument func(gotypes.Component) Reg
	storeResult  func(Reg, gotypes.Component)
	leave        func()
)

// resolve returns the place of an argument or a result, and its size in bytes.
func resolve(c gotypes.Component) (place string, size int) {
	basic, err := c.Resolve()
	if err != nil {
		panic(err)
	}
	return basic.Addr.Asm(), int(gotypes.Sizes.Sizeof(basic.Type))
}

// Label is a place in a routine that can be jumped to.
type Label string

var labelCount int

// NewLabel returns a label, which Mark must place.
func NewLabel(name string) Label {
	labelCount++
	return Label(fmt.Sprint(name, labelCount))
}

// Here returns a new label at this point.
func Here(name string) Label {
	l := NewLabel(name)
	Mark(l)
	return l
}
