//go:build !lean

package format

// The tag lean leaves these out of a program that must be small.
import (
	_ "github.com/sudoku/sudoku/internal/codec/charset"
	_ "github.com/sudoku/sudoku/internal/codec/compress"
	_ "github.com/sudoku/sudoku/internal/codec/xlsx"
)
