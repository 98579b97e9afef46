package check_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/check"
)

func grid(text string) sudoku.Grid {
	g, err := sudoku.ParseGrid(text)
	if err != nil {
		log.Fatal(err)
	}
	return g
}

// A puzzle with two solutions is diagnosed, and then repaired.
func ExamplePuzzle() {
	puzzle := sudoku.Puzzle{Givens: grid("1234 3412 2.4. 4.2.")}
	report, err := check.Puzzle(context.Background(), puzzle, check.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Verdict, report.Count, report.Cells)

	for _, given := range report.Repair {
		puzzle.Givens = puzzle.Givens.With(given.Cell.Row, given.Cell.Col, given.Digit)
	}
	report, err = check.Puzzle(context.Background(), puzzle, check.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Verdict)
	// Output:
	// multiple 2 [r3c2 r3c4 r4c2 r4c4]
	// ok
}

// A player asks whether all is right so far.
func ExamplePuzzle_entries() {
	puzzle := sudoku.Puzzle{Givens: grid("12.. 3..2 .14. 4..1")}
	report, err := check.Puzzle(context.Background(), puzzle, check.Options{Entries: grid("..4. .4.. .... ....")})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Fault)
	// Output: the puzzle is sound; the player went wrong at r1c3=4
}
