package stream

import (
	"slices"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/ops"
)

// keptKeys returns what a record has that its answer in JSON does not repeat. A title
// stays under the name that it had.
func keptKeys(rec *ops.Record, answered sudoku.Grid) []codec.Field {
	kept := rec.OtherFields()
	if rec.Title != "" {
		isTitle := func(f codec.Field) bool { return f.IsPart && f.Text == rec.Title && f.Name != "title" }
		kept = append(kept, fieldsWhere(rec, isTitle)...)
	}
	return append(kept, otherGrids(rec, hasOtherSolution(rec, answered))...)
}

// carriedFields returns what a record has that no answer repeats in a table. Its own
// solution is not among them, since the header comes before any is known to differ.
func carriedFields(rec *ops.Record) []codec.Field {
	carried := rec.OtherFields()
	if rec.Title != "" {
		carried = append(carried, codec.TextField("title", rec.Title))
	}
	return append(carried, otherGrids(rec, false)...)
}

func hasOtherSolution(rec *ops.Record, answered sudoku.Grid) bool {
	return rec.SolutionErr != nil || !rec.Solution.IsZero() && rec.Solution != answered
}

// otherGrids returns the fields with a player's writing, and perhaps that with the solution.
func otherGrids(rec *ops.Record, withSolution bool) []codec.Field {
	if !withSolution && rec.Entries.IsZero() && rec.Marks.IsZero() {
		return nil
	}
	return fieldsWhere(rec, func(f codec.Field) bool {
		part := codec.PartNamed(f.Name)
		isOther := part == codec.Entries || part == codec.Marks || part == codec.Solution && withSolution
		return f.IsPart && isOther && f.Text != ""
	})
}

func fieldsWhere(rec *ops.Record, isWanted func(codec.Field) bool) []codec.Field {
	return slices.DeleteFunc(rec.Fields(), func(f codec.Field) bool { return !isWanted(f) })
}
