package detect

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/board"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/rule"
)

// readTags takes a line that has only tags, in a comment or not, for the next record.
func (r *Reader) readTags(l codec.Line, text string) bool {
	if cells := strings.TrimLeft(text, "# "); r.Above.Tags[codec.Clues] != "" && isRestOfClue(cells) {
		r.addTags(l, &codec.Texts{codec.Clues: cells}) // to be refused
		return true
	}
	if !strings.Contains(text, "=") {
		return false
	}
	var tags codec.Texts
	if rest := tags.CutTags(strings.TrimPrefix(strings.TrimRight(text, ",;"), "#")); !notation.IsBlank(rest) {
		return false
	}
	r.addTags(l, &tags)
	return true
}

// isRestOfClue tells cells that were wrapped onto a line of their own from a header that names every cell.
func isRestOfClue(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	return rule.StartsWithCell(first) && len(strings.FieldsFunc(text, notation.GapChars.Has)) < notation.MinSpread
}

func (r *Reader) addTags(l codec.Line, tags *codec.Texts) {
	if *tags != (codec.Texts{}) {
		r.Above.Tags.Add(tags)
		r.Above.HasTags, r.tagsLine = true, l.Number
	}
}

// readGap follows a blank line. Tags above the first may be meant for the puzzle above them.
func (r *Reader) readGap() {
	if !r.hasGap && r.Records > 0 && r.Above.Tags.HasRules() {
		r.Warnf(r.tagsLine, "these tags are taken for the puzzle below them, though they stand nearer the one above")
	}
	r.hasGap = true
}

// noteRuleInTitle warns of a line above a record that says no more than a rule which it lacks.
func (r *Reader) noteRuleInTitle(rec *codec.Record) {
	const longest = 80
	title := cmp.Or(r.Above.Title, r.Above.GridTitle)
	if title == "" || len(title) > longest || rec.Puzzle.Size() == 0 || rec.RuleText().Extras != "" {
		return
	}
	isFiller := func(word string) bool { return slices.Contains([]string{"rule", "rules", "variant", "sudoku"}, word) }
	names := slices.DeleteFunc(strings.FieldsFunc(strings.ToLower(title), notation.FieldGaps.Has), isFiller)
	if len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return !codec.IsExtraName(name) }) {
		r.Warnf(rec.Line, "%s above this puzzle is not taken for a rule: write rules=%s",
			notation.Excerpt(title), strings.Join(names, ","))
	}
}

// cutRules takes any rules and clues out of a title.
func (r *Reader) cutRules(l codec.Line, title string) string {
	var tags codec.Texts
	rest := tags.CutTags(title)
	r.NoteUnreadCells(l.Number, rest, &tags)
	if !tags.HasRules() {
		return title
	}
	r.addTags(l, &tags)
	return strings.TrimSpace(rest)
}

// readComment takes any title or tags that a comment has. After % there is only a title.
func (r *Reader) readComment(l codec.Line) {
	text := strings.TrimSpace(l.Raw)
	mark, title, _ := strings.Cut(text, " ")
	switch {
	case r.readTags(l, text):
		return
	case strings.HasPrefix(text, "#D"): // the description in an .sdk file
		r.Above.Title, r.Above.GridTitle = "", strings.TrimSpace(text[2:])
		return
	case strings.Trim(mark, "#%") != "" || title == "":
	case mark == "#":
		r.Above.GridTitle = r.cutRules(l, strings.TrimSpace(title))
	default:
		r.Above.GridTitle = strings.TrimSpace(title)
	}
	r.noteRest(l)
}

// noteRest notes a line that no record holds.
func (r *Reader) noteRest(l codec.Line) {
	if r.Source.Rest == "" {
		r.Source.NoteRest(fmt.Sprintf("the text on line %d", l.Number))
	}
}

// maxProse is the most lines of prose that are kept.
const maxProse = 100

// readProse deals with a line that is no part of a puzzle.
func (r *Reader) readProse(l codec.Line) error {
	text := strings.Trim(l.Text, " \t,;\"")
	word := firstWord(text)
	switch {
	case notation.BorderChars.Spans(text) && (r.LineSize == 0 || notation.IsBorder(text) || text == ""):
		return codec.ErrNothing
	case notation.IsMarkup(text), notation.IsReport(text), isLabels(text):
		r.noteRest(l)
		return codec.ErrNothing
	case slices.Contains([]string{"none", "multiple", "unknown", "invalid"}, text): // our own verdicts
		return notAPuzzle(l)
	case r.Records == 0 && r.prose == nil && len(text) <= 9 && notation.IsNumber(text):
		count, _ := strconv.Atoi(text)
		r.announced = announcement{l.Number, count}
	case r.Family != codec.AnyFamily && r.Family != codec.Grids && r.Family != codec.Tables,
		isDamaged(text),
		r.LineSize != 0 && (word == "" || word != r.titleWord || word == r.recordWord):
		return notAPuzzle(l)
	default:
		r.Above.Title = r.cutRules(l, strings.Trim(l.Raw, " \t,;\""))
		if r.Records == 0 {
			r.titleWord = word
		}
	}
	if len(r.prose) == maxProse {
		r.prose = slices.Delete(r.prose, 1, 2)
	}
	r.prose = append(r.prose, l)
	return codec.ErrNothing
}

// firstWord returns "Puzzle" for both "Puzzle 1" and "Puzzle1".
func firstWord(text string) string {
	word, _, _ := strings.Cut(strings.TrimRight(text, "0123456789"), " ")
	return word
}

func notAPuzzle(l codec.Line) error {
	text := strings.TrimSpace(l.Text)
	cellChars, others := notation.CellChars.Count(text), len(text)-notation.GapChars.Count(text)
	if cellChars > 0 && cellChars*4 >= others*3 {
		packed, cells := notation.SplitCells(text)
		count := max(utf8.RuneCountInString(packed), len(cells))
		if _, isSquare := board.SizeOf(count); !isSquare {
			return codec.At(l.Number, notation.CountError(count))
		}
	}
	return codec.ErrorAt(l.Number, "%s is not a puzzle, or not in the format that is being read",
		notation.Excerpt(strings.TrimSpace(l.Raw)))
}

// isDamaged reports whether text that is not a puzzle was surely meant as one.
func isDamaged(text string) bool {
	words := strings.Fields(text)
	if len(words) != 1 {
		return slices.ContainsFunc(words, func(word string) bool {
			mayBeTime := len(word) <= 16 && notation.IsNumber(word)
			return notation.IsStartOfGrid(word) && notation.DigitChars.Count(word) > 0 && !mayBeTime
		})
	}
	marks := strings.Count(text, ",") + strings.Count(text, ";") + strings.Count(text, "/")
	// Such as an ID of Solo's.
	isCode := len(text) >= 16 && notation.DigitChars.Has(rune(text[0])) && !notation.IsDate(text[:10]) &&
		marks <= 2 && strings.ContainsAny(text, ":_") && !strings.Contains(text, ".")
	return notation.IsStartOfGrid(text) || isCode || len(text) >= 40 && marks == 0
}

func isLabels(text string) bool {
	labels := strings.FieldsFunc(text, notation.GapChars.Has)
	return len(labels) >= 4 && notation.IsSequence(labels)
}

// announcement is a first line that gives the number of puzzles.
type announcement struct{ line, count int }

// check holds a list of one-line puzzles to its count. Over a grid, a number is
// as likely to be its title or its size.
func (a announcement) check(records, lineSize int) error {
	if a.line == 0 || a.count == records || lineSize == 0 {
		return nil
	}
	return codec.ErrorAt(a.line, "this line announces %s, and the file has %d",
		notation.Plural(a.count, "puzzle"), records)
}
