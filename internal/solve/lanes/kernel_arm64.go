//go:build !purego

package lanes

// vectorKernels asks nothing of the CPU: Go itself needs NEON on arm64.
func vectorKernels() []*Kernel {
	return []*Kernel{vectorKernel[[8]uint16]("NEON", routines{
		parseNEON, emitNEON, sweepNEON, emptiedNEON, triplesNEON,
		chooseNEON, chooseQuicklyNEON, chooseInPlaceNEON, branchNEON, pushNEON, siftNEON,
	})}
}
