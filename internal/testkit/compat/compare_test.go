package compat

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// firstDifference describes the first line that breaks the promise, if any does.
func firstDifference(got, want string) string {
	gotLines := strings.Split(strings.TrimSuffix(got, "\n"), "\n")
	wantLines := strings.Split(strings.TrimSuffix(want, "\n"), "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] && !jsonExtends(gotLines[i], wantLines[i]) {
			return fmt.Sprintf("line %d is\n%.600s\nand was released as\n%.600s", i+1, gotLines[i], wantLines[i])
		}
	}
	if len(gotLines) != len(wantLines) {
		return fmt.Sprintf("%d lines, and %d were released", len(gotLines), len(wantLines))
	}
	return ""
}

// jsonExtends reports whether got is the JSON value want, but for keys that were added.
func jsonExtends(got, want string) bool {
	switch {
	case got == want:
		return true
	case strings.HasPrefix(want, "["):
		var gotItems, wantItems []json.RawMessage
		if json.Unmarshal([]byte(got), &gotItems) != nil || json.Unmarshal([]byte(want), &wantItems) != nil {
			return false
		}
		return slices.EqualFunc(gotItems, wantItems,
			func(g, w json.RawMessage) bool { return jsonExtends(string(g), string(w)) })
	case strings.HasPrefix(want, "{"):
		rest, wanted := members(got), members(want)
		for _, w := range wanted {
			at := slices.IndexFunc(rest, func(m member) bool { return m.key == w.key })
			if at < 0 || !jsonExtends(rest[at].value, w.value) {
				return false
			}
			rest = rest[at+1:] // the released keys keep their order
		}
		return wanted != nil
	}
	return false
}

type member struct{ key, value string }

// members returns the members of an object in order, or nil for anything else.
func members(text string) (all []member) {
	if !json.Valid([]byte(text)) || !strings.HasPrefix(text, "{") {
		return nil
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.Token()
	for decoder.More() {
		key, _ := decoder.Token()
		var value json.RawMessage
		decoder.Decode(&value)
		all = append(all, member{key.(string), string(value)})
	}
	return all
}

func TestOnlyAddedKeysAreNoDifference(t *testing.T) {
	const released = `{"a":1,"b":[{"c":2}]}`
	for got, isSame := range map[string]bool{
		`{"a":1,"x":0,"b":[{"c":2,"d":3}]}`: true,
		`{"b":[{"c":2}],"a":1}`:             false,
		`{"a":1.0,"b":[{"c":2}]}`:           false,
		`{"a":1,"b":[{"c":2},{"c":2}]}`:     false,
		`{"a":1}`:                           false,
		released + "\nmore":                 false,
	} {
		if (firstDifference(got, released) == "") != isSame {
			t.Errorf("%s: want the same to be %v", got, isSame)
		}
	}
}
