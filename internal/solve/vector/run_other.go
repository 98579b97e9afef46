//go:build !(amd64 || arm64) || purego

package vector

// IsAvailable reports whether this CPU can sweep.
func IsAvailable() bool { return false }

func (p *Program) run(*block, []uint32) { panic("vector: this CPU cannot sweep") }
