// Package classic has the commands that run the methods of package textbook: solve --method,
// trace and bench, and random, which makes puzzles for them.
package classic

import (
	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/teach/textbook"
)

// Default names the engine that solve uses unless told otherwise.
const Default = "default"

// MethodNames lists the classic methods, and then the default.
func MethodNames() []string { return append(textbook.MethodNames(), Default) }

// Search is the options of every command that runs a classic method.
type Search struct {
	Method, Order string
	Seed          ops.Seed
	Guess         bool
	MaxGuesses    uint64
}

func (s Search) options() textbook.Options {
	return textbook.Options{
		Method: textbook.Method(s.Method), Order: textbook.Order(s.Order),
		Seed: uint64(s.Seed), Guess: s.Guess, MaxGuesses: s.MaxGuesses,
	}
}

// methodAnswer is what a classic method found, and at what cost.
type methodAnswer struct {
	ops.Verdict
	Guesses uint64   `json:"guesses"`
	Depth   int      `json:"depth"`
	Seconds *float64 `json:"seconds,omitzero"`
}

func answerOf(rec *ops.Record, result textbook.Result) methodAnswer {
	found := sudoku.Result{Status: result.Status}
	if result.Solved() {
		found.Solution = sudoku.MustGrid(result.Position.Digits)
	}
	return methodAnswer{Verdict: ops.VerdictOf(rec, found), Guesses: result.Guesses, Depth: result.Depth}
}
