//go:build !(amd64 || arm64) || purego

package lanes

func vectorKernels() []*Kernel { return nil }
