//go:build !(amd64 || arm64) || purego

package vector

import "github.com/sudoku/sudoku/internal/solve/vector/layout"

// IsAvailable reports whether this CPU can sweep.
func IsAvailable() bool { return false }

func (p *Program) run(*layout.Block, []uint32) { panic("vector: this CPU cannot sweep") }
