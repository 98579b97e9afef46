// Package lanes solves classic 9×9 puzzles by working on many nodes of their
// search trees at once, a node in each lane of a register.
//
// A sweep visits the nine boxes and makes, without any branch, all the
// eliminations along lines, locked candidates, and hidden and naked singles of a
// box. Nodes that sweeps neither solve nor kill are split on a cell into a child
// with its lowest digit and a child with the rest. The triads that carry digits
// between boxes are an idea from Tom Dillon's tdoku.
//
// There are three searches, which differ only in what a lane is:
//
//   - vector: 8, 16 or 32 lanes of NEON, AVX2 or AVX-512, over a shared stack of nodes
//   - portable: six lanes of a uint64, each with a stack of its own
//   - solo: one node, with its nine boxes in 16 lanes of AVX2 or NEON
//
// None of them learns from its mistakes, so some inputs would keep them busy for
// seconds. Each puzzle has a budget, and one that spends it is left unsettled for
// package engine to hand on.
//
// Package layout describes the memory, and internal/_asm/lanes generates the assembly.
package lanes

//go:generate go run -C ../../_asm ./lanes -isa AVX2 -out ../solve/lanes/avx2_amd64.s -stubs ../solve/lanes/avx2_amd64.go -pkg lanes
//go:generate go run -C ../../_asm ./lanes -isa AVX512 -out ../solve/lanes/avx512_amd64.s -stubs ../solve/lanes/avx512_amd64.go -pkg lanes
//go:generate go run -C ../../_asm ./lanes -isa NEON -out ../solve/lanes/neon_arm64.s -stubs ../solve/lanes/neon_arm64.go -pkg lanes
