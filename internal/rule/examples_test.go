package rule_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/rule"
	"github.com/sudoku/sudoku/internal/solve/propagate"
)

// example is some rules on a 9×9 grid, and digits that obey and break them.
type example struct {
	rules     string // extras and tags
	cells     string // where the digits go, if not in the first clue's own cells
	good, bad string // each a list of ways to fill the cells
}

// check holds the kind's plain meaning, and its pruning, to the example.
func (e example) check(t *testing.T) {
	t.Helper()
	b, err := rule.Text{Clues: e.rules}.Compile(9)
	if err != nil {
		t.Fatal(err)
	}
	tag := strings.Fields(e.rules)[0]
	if e.cells != "" {
		tag = "sum=" + e.cells
	}
	spec, err := rule.ParseTag(tag)
	if err != nil {
		t.Fatal(err)
	}
	for want, fillings := range map[bool]string{true: e.good, false: e.bad} {
		for digits := range strings.FieldsSeq(fillings) {
			grid := make([]uint8, b.Cells())
			for i, place := range spec.Cells() {
				grid[9*place.Row+place.Col] = digits[i] - '0'
			}
			holds, survives := rule.Obeys(b, grid), propagate.Faults(b, grid) == nil
			if repeats(b, grid) {
				holds, survives = false, false
			}
			if holds != want || survives != want {
				t.Errorf("%s with %s: holds is %v and survives pruning is %v, want %v",
					e.rules, digits, holds, survives, want)
			}
		}
	}
}

func repeats(b *board.Board, grid []uint8) bool {
	for cell, digit := range grid {
		if digit != 0 && slices.ContainsFunc(b.Peers(cell), func(peer int) bool { return grid[peer] == digit }) {
			return true
		}
	}
	return false
}

// refused requires an error that names a clue's kind, and a cause.
func refused(t *testing.T, tag, cause string) {
	t.Helper()
	kind, _, _ := strings.Cut(tag, "=")
	_, err := rule.Text{Clues: tag}.Compile(9)
	if err == nil || !strings.Contains(err.Error(), kind) || !strings.Contains(err.Error(), cause) {
		t.Errorf("%s: got %v, want an error with %q", tag, err, cause)
	}
}
