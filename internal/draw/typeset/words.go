package typeset

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/draw/diagram"
	"github.com/sudoku/sudoku/internal/rule"
)

// Clean puts text on one line, and joins accents to their letters, which is how fonts
// have them.
func Clean(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), " ")) }

// Words is all the wording that a book supplies, by key. A name in braces stands for
// a number or a text.
type Words map[string]string

// English returns the built-in wording.
func English() Words {
	w := Words{
		"puzzle":           "Puzzle {number}",
		"puzzles":          "Puzzles",
		"puzzle_range":     "Puzzles {first}–{last}",
		"answer":           "Answer {number}",
		"answers":          "Answers",
		"answers_to":       "Answers: {heading}",
		"answers_on_page":  "Answers on page {number}",
		"answers_on_pages": "Answers on pages {first}–{last}",
		"contents":         "Contents",
		"how_to_play":      "How to play",
		"isbn":             "ISBN {number}",

		"basic_title": "The basic rule",
		"basic_rule": "Fill the grid so that every row, every column and every outlined region " +
			"holds each symbol once. Every puzzle has exactly one solution.",
		"jigsaw_title": "Jigsaw",
		"jigsaw_rule":  "The outlined regions have irregular shapes. Each still holds every symbol once.",
		"sukaku_title": "Sukaku",
		"sukaku_rule":  diagram.SukakuNote,
	}
	for level := explain.Easy; level <= explain.Extreme; level++ {
		w[level.String()] = strings.ToUpper(level.String()[:1]) + level.String()[1:]
	}
	for _, kind := range rule.Kinds() {
		w[keyOf(kind)+"_title"], w[keyOf(kind)+"_rule"] = kind.Title, kind.Sentence
		if kind.Rider != "" {
			w[keyOf(kind)+"_marked"] = kind.Rider
		}
	}
	return w
}

func keyOf(kind *rule.Kind) string { return strings.ReplaceAll(kind.Name, "-", "_") }

// Replace changes one wording, which may use only the names in braces that it had.
func (w Words) Replace(key, text string) error {
	old, isKnown := w[key]
	if !isKnown {
		return fmt.Errorf("there is no wording called %.40q", key)
	}
	for _, rest := range strings.Split(text, "{")[1:] {
		if name, _, _ := strings.Cut(rest, "}"); !strings.Contains(old, "{"+name+"}") {
			return fmt.Errorf("nothing fills {%.40s} here: the English is %q", name, old)
		}
	}
	w[key] = text
	return nil
}

// With returns a wording with one name filled in.
func (w Words) With(key, name string, value any) string {
	return strings.ReplaceAll(w[key], "{"+name+"}", fmt.Sprint(value))
}

// span words a range of numbers, by one key if they are the same and else by another.
func (w Words) span(one, several string, first, last int) string {
	if first == last {
		return w.With(one, "number", first)
	}
	return strings.ReplaceAll(w.With(several, "first", first), "{last}", fmt.Sprint(last))
}

// ruleOf states a kind's rule, and explains any unusual numbers that a board marks it with.
func (w Words) ruleOf(b *board.Board, kind *rule.Kind) string {
	return rule.WithRiders(w[keyOf(kind)+"_rule"], w[keyOf(kind)+"_marked"], rule.RiderValues(b, kind)...)
}

// notes returns the rules that a player of a puzzle has to be told.
func (w Words) notes(p *Puzzle) string {
	var sentences []string
	for _, kind := range rule.KindsIn(p.board()) {
		sentences = append(sentences, w.ruleOf(p.board(), kind))
	}
	if !p.Candidates.IsZero() {
		sentences = append(sentences, w["sukaku_rule"])
	}
	return strings.Join(sentences, " ")
}
