package triples

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/grid"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
)

// parseTriple reads three numbers that are set apart.
func parseTriple(text string) (t triple, ok bool) {
	if len(text) > 24 {
		return t, false
	}
	words := strings.FieldsFunc(text, gaps.Has)
	if len(words) != 3 || countNumbers(words) != 3 {
		return t, false
	}
	t.row, _ = strconv.Atoi(words[0])
	t.col, _ = strconv.Atoi(words[1])
	t.digit, _ = strconv.Atoi(words[2])
	return t, true
}

func countNumbers(words []string) (count int) {
	for _, word := range words {
		count += notation.OneIf(len(word) <= 2 && notation.IsNumber(word))
	}
	return count
}

// parseLine reads a triple, or some facts, whose predicate it returns.
func parseLine(text string) (triples []triple, predicate string, ok bool) {
	text, _, _ = strings.Cut(text, "%")
	if start := strings.TrimSpace(text); start == "" || !notation.LetterChars.Has(rune(start[0])) {
		t, ok := parseTriple(start)
		return []triple{t}, "", ok && !isSheetRow(text)
	}
	for !notation.IsBlank(text) {
		fact, rest, isEnded := strings.Cut(text, ").")
		name, numbers, _ := strings.Cut(strings.TrimSpace(fact), "(")
		t, ok := parseTriple(numbers)
		if !ok || !isEnded || strings.Contains(name, " ") || triples != nil && name != predicate {
			return nil, "", false
		}
		triples, predicate, text = append(triples, t), name, rest
	}
	return triples, predicate, true
}

// isSheetRow knows the row of a grid that has three digits, by its empty fields.
func isSheetRow(text string) bool {
	fields, _ := notation.SplitFields(text, notation.DelimiterOf(text))
	return len(fields) > 3 && slices.ContainsFunc(fields[:len(fields)-1], notation.IsBlank)
}

// isDamaged reports whether a line that is no triple was meant as one.
func isDamaged(text string) bool {
	words := strings.FieldsFunc(text, func(r rune) bool { return gaps.Has(r) || r == '.' })
	isSize := len(words) == 2 && words[0] == words[1]
	return len(words) <= 5 && countNumbers(words) >= 2 && !isSize && !strings.Contains(text, "..")
}

// starts looks for a triple, good or damaged, and for two more under it.
func starts(in *codec.Input, l codec.Line) bool {
	if in.Family != codec.AnyFamily || in.LineSize != 0 || !strings.ContainsAny(l.Text, " \t,;") {
		return false
	}
	first, _, ok := parseLine(l.Text)
	if ok && len(first) > 1 {
		return true
	}
	if !ok && (len(l.Text) > 24 || !isDamaged(l.Text)) || (grid.Decoder{Input: in}).StepOfSpaces(l) > 0 {
		return false
	}
	defer in.Source.Return(in.Source.Mark())
	for good, bad := 0, notation.OneIf(!ok); bad < 2; {
		next, err := in.NextLine()
		switch _, _, ok := parseLine(next.Text); {
		case err != nil, notation.IsBlank(next.Text) && good+bad > 1:
			return false
		case ok:
			good++
		case !notation.IsBlank(next.Text):
			bad++
		}
		if good == 2 {
			return true
		}
	}
	return false
}

func open(in *codec.Input) codec.Decoder {
	return codec.Once(in, func() (rec codec.Record, err error) {
		triples, err := gather(in)
		if err != nil {
			return rec, err
		}
		givens, line, err := gridOf(triples)
		if err != nil {
			return rec, codec.At(line, err)
		}
		rec, err = in.Assemble(&codec.Texts{codec.Puzzle: givens.String(), codec.Title: in.Above.Title})
		return rec, codec.At(triples[0].line, err)
	})
}

// gather reads the givens of one puzzle. After a gap, the next puzzle starts where
// the list goes back to an earlier cell, or among facts, to a cell that it has had.
func gather(in *codec.Input) (triples []triple, fault error) {
	predicate, end, isAfterGap := "", in.Source.Mark(), false
	defer func() { in.Source.Return(end) }()
	for {
		l, err := in.NextLine()
		text := strings.Trim(l.Text, " \t,;")
		found, name, ok := parseLine(text)
		switch {
		case err == source.ErrTooLong:
			return triples, codec.At(l.Number, err)
		case err != nil, ok && isAfterGap && startsAgain(triples, found[0], predicate != ""):
			return triples, fault
		case ok && (triples == nil || name == predicate):
			for _, t := range found {
				t.line = l.Number
				triples = append(triples, t)
			}
			predicate = name
		case text == "", notation.IsComment(text), predicate != "" && isOtherFact(text, predicate):
			if text != "" {
				in.Source.NoteRest("the text between its givens")
			}
			if other, _, _ := strings.Cut(text, "("); predicate != "" && !in.KeyOf(other).IsWeak() {
				in.Warnf(l.Number, "%s looks like a rule, and is not read", notation.Excerpt(text))
			}
			isAfterGap = true
			continue
		case isAfterGap && !ok && (!isDamaged(text) || isAboveStart(in, triples, predicate != "")),
			notation.HasGridWord(text), l.Raw == source.SheetBreak:
			return triples, fault
		case fault == nil:
			fault = codec.ErrorAt(l.Number, "%s is not a row, a column and a digit", notation.Excerpt(text))
		}
		end, isAfterGap = in.Source.Mark(), false
	}
}

// isAboveStart reports whether the next line starts another puzzle.
func isAboveStart(in *codec.Input, triples []triple, areFacts bool) bool {
	found, _, ok := parseLine(in.PeekLine().Text)
	return ok && startsAgain(triples, found[0], areFacts)
}

func startsAgain(triples []triple, next triple, areFacts bool) bool {
	if triples == nil {
		return false
	}
	if areFacts {
		return slices.ContainsFunc(triples, func(t triple) bool { return t.row == next.row && t.col == next.col })
	}
	last := triples[len(triples)-1]
	return cmp.Or(next.row-last.row, next.col-last.col) <= 0
}

// isOtherFact reports whether a line is a whole clause of the program around the givens.
func isOtherFact(text, predicate string) bool {
	_, _, isTriple := parseLine(text)
	isFact := !isTriple && strings.HasSuffix(text, ".") && !strings.Contains(text, predicate+"(")
	return isFact || strings.Contains(text, ":-")
}
