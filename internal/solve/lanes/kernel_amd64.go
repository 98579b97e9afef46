//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

func vectorKernels() (kernels []*Kernel) {
	x86 := &cpu.X86
	if !x86.HasAVX2 || !x86.HasPOPCNT {
		return nil
	}
	if x86.HasAVX512F && x86.HasAVX512BW && x86.HasAVX512VL {
		kernels = append(kernels, vectorKernel[[32]uint16]("AVX-512", routines{
			parseAVX512, emitAVX512, sweepAVX512, emptiedAVX512, triplesAVX512,
			chooseAVX512, chooseQuicklyAVX512, chooseInPlaceAVX512, branchAVX512, pushAVX512, siftAVX512,
		}))
	}
	return append(kernels, vectorKernel[[16]uint16]("AVX2", routines{
		parseAVX2, emitAVX2, sweepAVX2, emptiedAVX2, triplesAVX2,
		chooseAVX2, chooseQuicklyAVX2, chooseInPlaceAVX2, branchAVX2, pushAVX2, siftAVX2,
	}))
}
