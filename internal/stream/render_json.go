package stream

import (
	"bytes"
	"fmt"
	"io"
	"slices"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/ops"
)

// appendJSON appends an answer, and after it the keys or columns that its record came
// with. One whose name the answer has taken for another value gets a number.
func appendJSON(dst []byte, rec *ops.Record, a ops.Answer) []byte {
	start := len(dst)
	dst = ops.AppendJSON(dst, rec, a)
	var taken []string
	for _, f := range keptKeys(rec, a.Head().Solution) {
		if taken == nil {
			taken = ops.Keys(a)
		}
		value := f.AppendJSON(nil)
		member := fmt.Appendf(nil, ",%s:%s", ops.MustMarshal(f.Name), value)
		if slices.Contains(taken, f.Name) && hasMember(dst[start:], member) {
			continue
		}
		if slices.Contains(taken, f.Name) {
			f.Name = codec.FreeName(f.Name, taken)
		}
		taken = append(taken, f.Name)
		dst = fmt.Appendf(dst[:len(dst)-1], ",%s:%s}", ops.MustMarshal(f.Name), value)
	}
	return dst
}

func hasMember(object, member []byte) bool {
	_, rest, found := bytes.Cut(object, member)
	return found && (rest[0] == ',' || rest[0] == '}')
}

// arrayWriter makes one array of lines of JSON, if they stand for the records of one.
type arrayWriter struct {
	*Output
	w      io.Writer
	before string // what is due before the next line
}

const arrayStart, arrayGap = "[\n", ",\n"

func (a *arrayWriter) Write(text []byte) (int, error) {
	if !a.keepsArray || !a.records.isList {
		return a.w.Write(text)
	}
	var array []byte
	for line := range bytes.Lines(text) {
		line, isWhole := bytes.CutSuffix(line, []byte("\n"))
		array, a.before = append(append(array, a.before...), line...), ""
		if isWhole {
			a.before = arrayGap
		}
	}
	_, err := a.w.Write(array)
	return len(text), err
}

func (a *arrayWriter) Close() (err error) {
	if a.before == arrayGap {
		_, err = io.WriteString(a.w, "\n]\n")
	}
	return err
}
