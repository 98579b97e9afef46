package typeset

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/sudoku/sudoku/internal/draw/typeface"
)

// This file checks the options that the command print and a book's file share.

// MinLineWeight is the thinnest line that presses promise to print.
const MinLineWeight = 0.75

// CheckLineWeight takes a weight in points, or 0 for the least.
func CheckLineWeight(weight float64) error {
	const most = 3
	if weight == 0 || MinLineWeight <= weight && weight <= most {
		return nil
	}
	return fmt.Errorf("%g is not from %g to %d points", weight, MinLineWeight, most)
}

// CheckPerPage takes a number of boards, or 0 for as many as suit.
func CheckPerPage(n int) error {
	if n == 0 || slices.Contains(perPageChoices[:], n) {
		return nil
	}
	return fmt.Errorf("%d puzzles cannot share a page: choose from 1, 2, 4, 6, 9, 12", n)
}

var perPageChoices = [...]int{1, 2, 4, 6, 9, 12}

// CheckFirstNumber takes the number of the first puzzle.
func CheckFirstNumber(n int) error {
	const most = 999_999
	if n < 0 || n > most {
		return fmt.Errorf("%d is not from 0 to %d", n, most)
	}
	return nil
}

// LoadFont reads a font file. For the path "" it returns nil, which is the built-in font.
func LoadFont(path string) (*typeface.Font, error) {
	const mostBytes = 64 << 20
	if path == "" {
		return nil, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > mostBytes {
		return nil, fmt.Errorf("%s is over %d MB", path, mostBytes>>20)
	}
	font, err := typeface.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return font, nil
}
