package source

import (
	"encoding/json"
	"strconv"
	"strings"
)

// Type is the type of a Value.
type Type uint8

const (
	String Type = iota
	Number
	Bool
	Time // in ISO 8601
	JSON // a list or an object
	Null
)

// Value is a cell of a table, with its text as a person is shown it.
type Value struct {
	Type Type
	Text string
}

// AppendJSON appends the value as JSON.
func (v Value) AppendJSON(dst []byte) []byte {
	switch {
	case v.Type == Null:
		return append(dst, "null"...)
	case v.Type == Bool:
		return strconv.AppendBool(dst, strings.EqualFold(v.Text, "true"))
	case (v.Type == Number || v.Type == JSON) && json.Valid([]byte(v.Text)):
		return append(dst, v.Text...)
	}
	return AppendQuoted(dst, v.Text)
}

// AppendQuoted appends a string of JSON.
func AppendQuoted(dst []byte, text string) []byte {
	quoted, _ := json.Marshal(text) // every string has a JSON form
	return append(dst, quoted...)
}

// Guarded returns the value for CSV, where text such as =A1 would be a formula.
func (v Value) Guarded() string {
	if v.Type == String && len(v.Text) > 1 && strings.Contains("=+-@", v.Text[:1]) {
		return "'" + v.Text
	}
	return v.Text
}

// AppendField appends a field of CSV, in quotes if it needs them.
func AppendField(dst []byte, text string, delimiter byte) []byte {
	has := func(c byte) bool { return strings.IndexByte(text, c) >= 0 } // quicker than ContainsAny
	if !has(delimiter) && !has('"') && !has('\r') && !has('\n') {
		return append(dst, text...)
	}
	return append(dst, `"`+strings.ReplaceAll(text, `"`, `""`)+`"`...)
}

// AppendFields appends a row of CSV, without a line end.
func AppendFields(dst []byte, texts []string, delimiter byte) []byte {
	for i, text := range texts {
		if i > 0 {
			dst = append(dst, delimiter)
		}
		dst = AppendField(dst, text, delimiter)
	}
	return dst
}
