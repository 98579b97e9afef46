package rule

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/board"
)

// Sentences returns the rules that a player has to be told.
func Sentences(b *board.Board) (sentences []string) {
	for _, k := range KindsIn(b) {
		sentences = append(sentences, WithRiders(k.Sentence, k.Rider, RiderValues(b, k)...))
	}
	return sentences
}

// WithRiders returns a kind's sentence, followed by its rider for each of some values.
// It takes the two texts, since a book may have them in another language.
func WithRiders(sentence, rider string, values ...int) string {
	for _, value := range values {
		filled := strings.ReplaceAll(rider, "{number}", strconv.Itoa(value))
		if !strings.Contains(sentence, filled) {
			sentence += " " + filled
		}
	}
	return sentence
}

// RiderValues returns the values on a board that call for a kind's Rider, once each.
func RiderValues(b *board.Board, k *Kind) (values []int) {
	for _, c := range b.Clues() {
		if KindOf(c) == k && k.Rider != "" && hasUnusualValue(b, c) && !slices.Contains(values, c.Values[0]) {
			values = append(values, c.Values[0])
		}
	}
	return values
}

// hasUnusualValue reports whether a clue would be another one without its value.
func hasUnusualValue(b *board.Board, c board.Constraint) bool {
	usual := board.Constraint{Kind: c.Kind, Cells: slices.Clone(c.Cells)}
	return KindOf(c).Check(b, &usual) != nil || !slices.Equal(usual.Values, c.Values)
}
