package api

import (
	"bytes"
	"cmp"
	"context"
	"fmt"

	"github.com/sudoku/sudoku/internal/ops"
)

// maxBookCells keeps a PDF, which is sent whole, to a tenth of what the command takes.
const maxBookCells = ops.MaxPrintedCells / 10

var printTypes = map[string]string{"pdf": "application/pdf", "svg": "image/svg+xml", "png": "image/png"}

func init() {
	register(Route{
		Name: "print", Summary: "Make a PDF book of puzzles, or an SVG or PNG of a puzzle or a game",
		Example: "{" + examplePuzzle + `, "title": "Friday", "to": "svg"}`,
		Files:   []string{printTypes["pdf"], printTypes["svg"], printTypes["png"]},
	}, func() ownRequest { return &printRequest{Print: ops.Print{To: "pdf", Paper: "a4"}} })
}

type printRequest struct {
	source
	ops.Print
}

func (r *printRequest) answer(ctx context.Context) (Response, error) {
	job := ops.PrintJob{Print: r.Print, Title: r.Title, FirstNumber: 1, Prepared: refuseUnprepared}
	r.Title = "" // a book's title is not each puzzle's
	printer, err := job.NewPrinter()
	if err != nil {
		return Response{}, err
	}
	records, err := r.records(ctx)
	if err != nil {
		return Response{}, err
	}
	var file bytes.Buffer
	err = printer(ctx, &file, records...)
	return Response{200, printTypes[r.To], file.Bytes()}, err
}

func refuseUnprepared(rec *ops.Record, unsolved, unrated error) error {
	if err := cmp.Or(unsolved, unrated); err != nil {
		return fmt.Errorf("%s: %w", rec.Place(), err)
	}
	return nil
}

func (r *printRequest) records(ctx context.Context) (records []*ops.Record, err error) {
	if r.To != "pdf" {
		rec, err := r.one(ctx)
		return []*ops.Record{rec}, err
	}
	cells := 0
	err = r.each(ctx, func(rec *ops.Record, fault error) error {
		records = append(records, rec)
		cells += rec.Puzzle.Size() * rec.Puzzle.Size()
		if cells > maxBookCells {
			return tooLarge("a book holds at most %d puzzles of 9×9, or as many cells", maxBookCells/81)
		}
		return fault
	})
	return records, err
}
