package terminal

import (
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape spells out the characters of s that could control a terminal or reorder
// its text, so that a user's text stays text.
func Escape(s string) string {
	var safe strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == utf8.RuneError && size == 1 {
			safe.WriteString(strings.Trim(strconv.QuoteToASCII(s[:size]), `"`))
		} else {
			safe.WriteRune(r)
		}
		s = s[size:]
	}
	return safe.String()
}

// Escaping returns a writer that escapes all but tabs and line ends, as Escape does.
// It holds back a character, or a CR, that the next write may complete.
func Escaping(w io.Writer) io.Writer { return &escapingWriter{w: w} }

type escapingWriter struct {
	w    io.Writer
	held string
}

func (e *escapingWriter) Write(p []byte) (int, error) {
	text := strings.ReplaceAll(e.held+string(p), "\r\n", "\n")
	var safe strings.Builder
	for text != "\r" && utf8.FullRuneInString(text) {
		_, size := utf8.DecodeRuneInString(text)
		if text[0] == '\n' || text[0] == '\t' {
			safe.WriteByte(text[0])
		} else {
			safe.WriteString(Escape(text[:size]))
		}
		text = text[size:]
	}
	e.held = text
	_, err := io.WriteString(e.w, safe.String())
	return len(p), err
}
