package format_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/format"
)

func ExampleReader() {
	r := format.NewReader(strings.NewReader(`name,puzzle
First,123.........3.2.
Second,123.........3.2
`))
	for {
		rec, err := r.Read()
		if bad, ok := errors.AsType[*format.RecordError](err); ok {
			fmt.Println("skipped line", bad.Line)
			continue
		}
		if err == io.EOF {
			break
		}
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(rec.Title, rec.Puzzle.Givens)
	}
	// Output:
	// First 123.........3.2.
	// skipped line 3
}

func ExampleWriter() {
	givens, _ := sudoku.ParseGrid("123.........3.2.")
	w := format.NewWriter(os.Stdout, format.Grid)
	if err := errors.Join(w.Write(format.Record{Puzzle: sudoku.Puzzle{Givens: givens}, Title: "First"}),
		w.Close()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// % First
	// ┌─────┬─────┐
	// │ 1 2 │ 3 . │
	// │ . . │ . . │
	// ├─────┼─────┤
	// │ . . │ . . │
	// │ 3 . │ 2 . │
	// └─────┴─────┘
}
