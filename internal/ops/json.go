package ops

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/sudoku/sudoku"
)

// AppendJSON appends an answer as an object: the record's puzzle and its rules, the
// status, the solution, the answer's own fields, the title and the message.
func AppendJSON(dst []byte, rec *Record, a Answer) []byte {
	head, answer := a.Head(), reflect.ValueOf(a)
	fields := FieldsOf(answer.Type())
	dst = append(dst, '{')
	dst = appendPuzzle(dst, rec, fields)
	dst = appendPlain(dst, "status", head.Status)
	dst = appendGrid(dst, "solution", rec, head.Solution)
	for i := range fields {
		if value := fields[i].valueIn(answer); value != nil {
			dst = appendValue(dst, fields[i].Key, value)
		}
	}
	if rec.Title != "" {
		dst = appendValue(dst, "title", rec.Title)
	}
	if message := head.MessageFor(rec); message != "" {
		dst = appendValue(dst, "message", message)
	}
	if rec.Warning != "" {
		dst = appendValue(dst, "warning", rec.Warning)
	}
	return append(dst[:len(dst)-1], '}')
}

// appendPuzzle leaves out a part whose key is among the answer's own.
func appendPuzzle(dst []byte, rec *Record, own []Field) []byte {
	if rec.IsBare() || rec.Puzzle.Size() == 0 {
		return appendGrid(dst, "puzzle", rec, rec.Puzzle.Givens)
	}
	for name, text := range rec.Parts {
		isShadowed := slices.ContainsFunc(own, func(f Field) bool { return f.Key == name })
		if slices.Contains(partKeys, name) && !isShadowed {
			dst = appendPlain(dst, name, text)
		}
	}
	if clues := rec.Clues(); clues != nil {
		dst = appendValue(dst, "constraints", clues)
	}
	return dst
}

func appendGrid(dst []byte, key string, rec *Record, g sudoku.Grid) []byte {
	if g.IsZero() {
		return appendPlain(dst, key, "")
	}
	return append(rec.AppendGrid(append(appendKey(dst, key), '"'), g), `",`...)
}

// partKeys are the parts of a record that JSON has as text. Its clues are objects.
var partKeys = []string{"puzzle", "box", "regions", "rules", "alphabet", "candidates"}

// Keys returns every key that AppendJSON may write for a type of answer.
func Keys(a Answer) []string {
	keys := slices.Concat(partKeys, []string{"constraints", "status", "solution", "title", "message", "warning"})
	for _, f := range FieldsOf(reflect.TypeOf(a)) {
		keys = append(keys, f.Key)
	}
	return keys
}

func appendKey(dst []byte, key string) []byte {
	return append(append(append(dst, '"'), key...), `":`...)
}

// appendPlain appends a member whose text needs no escaping, or null for none.
func appendPlain(dst []byte, key, text string) []byte {
	dst = appendKey(dst, key)
	if text == "" {
		return append(dst, "null,"...)
	}
	return append(append(append(dst, '"'), text...), `",`...)
}

func appendValue(dst []byte, key string, value any) []byte {
	return append(append(appendKey(dst, key), MustMarshal(value)...), ',')
}

// MustMarshal is for values of our own types, all of which have a JSON form.
func MustMarshal(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}
