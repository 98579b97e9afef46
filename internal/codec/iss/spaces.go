package iss

import (
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/line"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/internal/codec/source"
)

// ISS ignores white space, and its files have a constraint a line. Our lists have a puzzle
// a line. So lines of one constraint each are one puzzle, unless all are whole classics.

// leastGivens is the fewest that a classic puzzle can have.
const leastGivens = 17

// isOneConstraint reports whether a line is one, though perhaps of a kind that we lack.
func isOneConstraint(text string) bool {
	rest, hasStop := strings.CutPrefix(strings.TrimSpace(text), ".")
	name, _, hasArguments := strings.Cut(rest, "~")
	isNamed := name != "" && notation.LetterChars.Spans(name)
	return hasStop && (isNamed || name == "" && hasArguments) && !strings.ContainsAny(rest, ". \t")
}

func isGivens(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), ".~") }

func mayBeClassic(text string) bool { return isGivens(text) && strings.Count(text, "~") >= leastGivens }

// isPart reports whether a line is a constraint that is no likely puzzle by itself.
func isPart(text string) bool { return isOneConstraint(text) && !mayBeClassic(text) }

// startsSpaced reports whether a line starts a string that has white space in it.
func startsSpaced(in *codec.Input, l codec.Line) bool {
	text := strings.TrimSpace(l.Text)
	switch {
	case !in.Reads(codec.Lines) || l.Row != nil:
		return false
	case !isOneConstraint(text):
		return closeUp(text) != text
	case mayBeClassic(text):
		return hasClueNext(in)
	}
	return isString(text)
}

// hasClueNext looks only at what has arrived, since a program may be waiting for an answer.
func hasClueNext(in *codec.Input) bool {
	if len(in.Source.Arrived()) == 0 {
		return false
	}
	defer in.Source.Return(in.Source.Mark())
	l, _ := in.NextLine() // an error will be met again
	return isOneConstraint(l.Text) && !isGivens(l.Text)
}

// closeUp takes the spaces out of the string in a line, which may be in a link.
func closeUp(text string) string {
	if !strings.Contains(text, "~") || !strings.Contains(text, " ") {
		return text
	}
	var closed strings.Builder
	isInString := false
	for i, word := range strings.Split(text, " ") {
		goesOn := isInString && (word == "" || isString(word) || strings.Contains(word, "~R") && !isLink(word))
		if i > 0 && !goesOn {
			closed.WriteByte(' ')
		}
		closed.WriteString(word)
		isInString = goesOn || isString(word) || isLink(word)
	}
	return closed.String()
}

func openSpaced(in *codec.Input) codec.Decoder {
	return codec.Once(in, func() (rec codec.Record, err error) {
		l, _ := in.NextLine() // startsSpaced has seen it
		l.Text = closeUp(strings.TrimSpace(l.Text))
		if isOneConstraint(l.Text) {
			if l.Text, err = joinLines(in, l.Text); err != nil {
				return rec, fmt.Errorf("line %d: %w", l.Number, err)
			}
		}
		rec, err = line.Decoder{Input: in}.Read(l)
		if err == codec.ErrNothing {
			err = codec.ErrorAt(l.Number, "%s is no string of ISS", notation.Excerpt(l.Text))
		}
		return rec, err
	})
}

// joinLines returns a constraint with those under it. Of the lines that may be classic
// puzzles it takes one, and only beside a clue.
func joinLines(in *codec.Input, first string) (string, error) {
	lines, hasClue, hasClassic := []string{first}, !isGivens(first), mayBeClassic(first)
	for {
		l, err := in.NextLine()
		if err == source.ErrTooLong {
			return "", err
		}
		isClassic := mayBeClassic(l.Text)
		if !isOneConstraint(l.Text) || isClassic && (hasClassic || !hasClue) {
			in.Source.Return(l.Start)
			return strings.Join(lines, ""), nil
		}
		lines = append(lines, strings.TrimSpace(l.Text))
		hasClue, hasClassic = hasClue || !isGivens(l.Text), hasClassic || isClassic
	}
}

// appendLine ends a lone constraint with a full stop, so that it is not joined to its neighbours.
func appendLine(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	text, err := stringOf(rec)
	if isPart(text) {
		text += "."
	}
	return append(dst, text+"\n"...), err
}
