//go:build (amd64 || arm64) && !purego

package lanes

import (
	"unsafe"

	"github.com/sudoku/sudoku/internal/solve/lanes/layout"
)

func vectorKernel[V layout.Vector](name string, r routines) *Kernel {
	return &Kernel{name: name, copyLines: copyLinesVector, newSearch: func() search {
		return &vectorSearch[V]{routines: r, w: newAligned[layout.Workspace[V]](), soloStack: newAligned[soloStack]()}
	}}
}

// newAligned returns a T, which must hold no pointers, at the start of a cache line.
func newAligned[T any]() *T {
	const line = 64
	memory := make([]byte, unsafe.Sizeof(*(*T)(nil))+line)
	return (*T)(unsafe.Pointer(&memory[-uintptr(unsafe.Pointer(&memory[0]))%line]))
}

func copyLinesVector(to, from []byte) (lines, bytes int) {
	// Assembly cannot be preempted, so it gets a little at a time. It needs room to
	// read a CRLF after every line, which may leave the last to the portable code.
	const stride = 256
	for {
		most := min(len(to)/LineLen-lines, (len(from)-bytes)/(LineLen+1), stride)
		if most == 0 {
			l, b := copyLinesPortable(to[lines*LineLen:], from[bytes:])
			return lines + l, bytes + b
		}
		l, b := copyWellFormed(&to[lines*LineLen], &from[bytes], most)
		lines, bytes = lines+l, bytes+b
		if l < most {
			return lines, bytes
		}
	}
}
