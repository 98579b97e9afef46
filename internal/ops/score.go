package ops

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudoku/sudoku/explain"
	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/notation"
	"github.com/sudoku/sudoku/score"
)

// Score asks whether the prediction that a record holds solves its puzzle.
type Score struct {
	Prediction string // the name or number of its column
	NoLevels   bool
}

type ScoreAnswer struct {
	Verdict
	Blanks      int           `json:"blanks"`
	RightBlanks int           `json:"right_blanks"`
	Level       explain.Level `json:"level,omitzero"`

	Result score.Result `json:"-"`
}

func (q *Score) Validate() error {
	if q.Prediction == "" {
		return Misusef("%s needs the name or number of a column", Option("prediction"))
	}
	return nil
}

func (q *Score) Ask(ctx context.Context, rec *Record) (ScoreAnswer, error) {
	text, err := q.predictionIn(rec)
	if err != nil {
		return ScoreAnswer{}, err
	}
	predicted, _ := notation.ParseGrid(strings.TrimSpace(text), rec.Alphabet) // what is no grid is wrong
	r, err := score.Prediction(ctx, rec.Puzzle, predicted, score.Options{SkipLevel: q.NoLevels})
	if errors.Is(err, explain.ErrNoSolution) { // the fault is the record's, so it is invalid
		err = errors.New("the puzzle has no solution, so no prediction could be right")
	}
	status := "wrong"
	if r.Right {
		status = "right"
	}
	return ScoreAnswer{Verdict{Status: status, Solution: r.Solution}, r.Blanks, r.RightBlanks, r.Level, r}, err
}

// predictionIn returns the text of the column, which may be anything.
func (q *Score) predictionIn(rec *Record) (string, error) {
	fields := rec.Fields()
	isNamed := func(f codec.Field) bool { return strings.EqualFold(strings.TrimSpace(f.Name), q.Prediction) }
	if at := slices.IndexFunc(fields, isNamed); at >= 0 {
		return fields[at].Text, nil
	}
	number, err := strconv.Atoi(q.Prediction)
	switch {
	case err != nil || number < 1:
	case number <= len(fields):
		return fields[number-1].Text, nil
	case fields == nil:
		return wordOfLine(rec.Text, number), nil
	}
	if fields == nil {
		return "", fmt.Errorf("there is no column %.40q: in a file without a header, give its number", q.Prediction)
	}
	names := strings.Join(codec.NamesOf(fields), ", ")
	return "", fmt.Errorf("there is no column %.40q among %.200q", q.Prediction, names)
}

// wordOfLine counts from 1. A line that ends too soon has an empty prediction.
func wordOfLine(line string, number int) string {
	words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	if number > len(words) {
		return ""
	}
	return words[number-1]
}
