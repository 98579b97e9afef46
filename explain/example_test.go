package explain_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/explain"
)

func puzzle() sudoku.Puzzle {
	grid, err := sudoku.ParseGrid("...3......3..72..8.7..9...3.9.5.8..18.....9..1....9.4772....3.5...7.....5.61.....")
	if err != nil {
		log.Fatal(err)
	}
	return sudoku.Puzzle{Givens: grid}
}

func ExampleRate() {
	rating, err := explain.Rate(context.Background(), puzzle(), explain.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rating.ER, rating.Level, rating.Hardest)
	// Output: 7.1 diabolical mixed-chain
}

func ExampleExplain() {
	e, err := explain.Explain(context.Background(), puzzle(), explain.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range e.Steps[:2] {
		fmt.Println(step)
	}
	// Output:
	// In box 5, 7 fits only r5c6.
	// In box 4, 7 fits only r4c3.
}

func ExampleNextHint() {
	p := puzzle()
	for _, entries := range []sudoku.Grid{p.Givens, p.Givens.With(0, 0, 2)} {
		opts := explain.HintOptions{Entries: entries, Detail: explain.DetailNudge}
		hint, err := explain.NextHint(context.Background(), p, opts)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(hint.Text)
	}
	// Output:
	// Look at box 5.
	// The entry in r1c1 is wrong.
}
