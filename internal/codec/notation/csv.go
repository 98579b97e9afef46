package notation

import "strings"

// Package encoding/csv is not used: it cannot give back a row as it was written,
// and one stray quote makes it swallow the rest of a file.

// DelimiterOf returns the delimiter that a line of a table most likely has.
func DelimiterOf(text string) byte {
	var commas, semicolons, tabs int
	quoted := false
	for i := range len(text) {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == ',':
			commas++
		case c == ';':
			semicolons++
		case c == '\t':
			tabs++
		}
	}
	switch { // beside the others, commas may be decimal
	case tabs > 0 && tabs*2 >= commas && tabs >= semicolons:
		return '\t'
	case semicolons > 0 && semicolons*2 >= commas:
		return ';'
	}
	return ','
}

// SplitFields returns the fields of a row, and whether it ends inside quotes.
func SplitFields(text string, delimiter byte) (fields []string, isOpen bool) {
	gap := string(delimiter)
	if !strings.Contains(text, `"`) {
		return strings.Split(text, gap), false
	}
	for more := true; more; {
		quoted := ""
		if rest, ok := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); ok {
			quoted, text, isOpen = cutQuoted(rest)
			if isOpen {
				return append(fields, quoted), true
			}
		}
		var field string
		field, text, more = strings.Cut(text, gap)
		fields = append(fields, quoted+field)
	}
	return fields, false
}

func cutQuoted(text string) (quoted, rest string, isOpen bool) {
	for end := 0; ; end += 2 {
		next := strings.IndexByte(text[end:], '"')
		if next < 0 {
			return text, "", true
		}
		end += next
		if !strings.HasPrefix(text[end:], `""`) {
			return strings.ReplaceAll(text[:end], `""`, `"`), text[end+1:], false
		}
	}
}

// isFormula reports whether a spreadsheet would run text, or text less the
// apostrophes that guard it.
func isFormula(text string) bool {
	text = strings.TrimLeft(Fold(text), "' ")
	return text != "" && strings.Contains("=+-@\t\r\n", text[:1])
}

// Guard keeps a spreadsheet from running a user's text as a formula.
func Guard(text string) string {
	if isFormula(text) {
		return "'" + text
	}
	return text
}

// Unguard takes off the apostrophe that keeps a title from being a formula.
func Unguard(title string) string {
	if isFormula(title) {
		return strings.TrimPrefix(title, "'")
	}
	return title
}
