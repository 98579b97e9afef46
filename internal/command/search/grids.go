package search

import (
	"bytes"
	"cmp"
	"context"
	"fmt"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/command"
	"github.com/sudoku/sudoku/internal/lowclue/catalogue"
	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/stream"
)

type GridsRequest struct {
	Part               catalogue.Part
	After              string
	Summary, ListBands bool
}

func Grids(ctx context.Context, c *command.Call, q *GridsRequest) error {
	if err := cmp.Or(parseGridOption("after", q.After, &q.Part.After), q.Part.Check()); err != nil {
		return err
	}
	return c.WithOutput(ctx, c.Output, func(out *stream.Output) error {
		list := stream.NewList(cmp.Or(c.To, stream.ToLine), nil, out)
		if !q.ListBands {
			return q.listGrids(ctx, c, list)
		}
		for number, band := range q.Part.TopBands() {
			fmt.Fprintln(list, number, band)
		}
		return list.Flush()
	})
}

// parseGridOption leaves the grid as it is if the option was not given.
func parseGridOption(name ops.Option, text string, grid *sudoku.Grid) error {
	return ops.Blame(name, grid.UnmarshalText([]byte(text)))
}

func (q *GridsRequest) listGrids(ctx context.Context, c *command.Call, list *stream.List) error {
	progress, count := c.Progress("grids"), int64(0)
	defer progress.Stop()
	err := q.Part.List(ctx, c.Threads, func(lines []byte) error {
		n := int64(len(lines) / (q.Part.Size*q.Part.Size + 1))
		count += n
		progress.Add(n)
		progress.SetShare(count, q.Part.Shard.Share(q.Part.Total()))
		if q.Summary {
			return nil
		}
		return cmp.Or(writeGrids(list, lines), list.Flush())
	})
	if err == nil && q.Summary {
		fmt.Fprintln(list, count)
	}
	return cmp.Or(err, list.Flush())
}

func writeGrids(list *stream.List, lines []byte) error {
	if list.Form == stream.ToLine {
		_, err := list.Write(lines)
		return err
	}
	var rec ops.Record
	for line := range bytes.Lines(lines) {
		rec.Puzzle.Givens, _ = sudoku.ParseGrid(string(line[:len(line)-1])) // the catalogue wrote it
		solved := sudoku.Result{Status: sudoku.Unique, Solution: rec.Puzzle.Givens}
		if err := list.Reply(&rec, stream.Solved(&rec, solved)); err != nil {
			return err
		}
	}
	return list.Start()
}
