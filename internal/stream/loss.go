package stream

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/codec"
)

func isSamePuzzle(a, b sudoku.Puzzle) bool {
	return a.Givens == b.Givens && a.Candidates == b.Candidates && hasSameRules(a, b)
}

func hasSameRules(a, b sudoku.Puzzle) bool {
	first, _ := a.ResolveRules()
	second, _ := b.ResolveRules()
	return first.Equal(second)
}

// lostPart names something beside the puzzle that a record has and its successor
// lacks, or returns "".
func lostPart(old, now *codec.Record) string {
	switch {
	case old.Title != "" && old.Title != now.Title:
		return "the title"
	case old.Author != "" && old.Author != now.Author:
		return "the author"
	case old.Unread() != "" && (old.Unread() != now.Unread() || old.WrittenRules != now.WrittenRules):
		return "the " + old.Unread()
	case !old.Solution.IsZero() && old.Solution != now.Solution, old.SolutionErr != nil && now.SolutionErr == nil:
		return "the solution"
	case !old.Entries.IsZero() && old.Entries != now.Entries, !old.Marks.IsZero() && old.Marks != now.Marks:
		return "the player's writing"
	}
	fields := now.Fields()
	for _, f := range old.OtherFields() {
		isKept := func(other codec.Field) bool { // a name that was taken has been given a number
			return other.Text == f.Text && (other.Name == f.Name || strings.HasPrefix(other.Name, f.Name+"_"))
		}
		if f.Text != "" && !slices.ContainsFunc(fields, isKept) {
			return fmt.Sprintf("the field %.40q", f.Name)
		}
	}
	if old.Text == now.Text || old.Fields() != nil || strings.Contains(old.Text, "\n") {
		return ""
	}
	kept := wordsOf(now.Text + " " + now.Title + " " + old.String())
	for _, word := range wordsOf(old.Text) { // such as a rating, which only the line's text holds
		grid, _ := sudoku.ParseGrid(word)
		isPart := !grid.IsZero() && (grid == old.Puzzle.Givens || grid == old.Solution)
		if !isPart && !slices.Contains(kept, word) {
			return fmt.Sprintf("the text %.40q", word)
		}
	}
	return ""
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;#", r) })
}
