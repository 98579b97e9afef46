package source

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// MaxDepth is the deepest nesting of brackets or elements that is read.
const MaxDepth = 64

// ErrTooDeep is the error for nesting past MaxDepth.
var ErrTooDeep = errors.New("the nesting is deeper than the limit of 64 levels")

// Charset decodes text in the encoding that a document declares. A program that
// imports package charset knows them all.
var Charset = func(label string, r io.Reader) (io.Reader, error) {
	if !slices.Contains([]string{"windows-1252", "iso-8859-1", "us-ascii"}, strings.ToLower(label)) {
		return nil, errors.New("'sudoku convert' can turn this encoding into UTF-8")
	}
	return charmap.Windows1252.NewDecoder().Reader(r), nil
}

// Elements reads XML an element at a time, within MaxRecord and MaxDepth.
type Elements struct {
	// HasSkipped is set once Text has passed over a child.
	HasSkipped bool

	source   *Source
	decoder  *xml.Decoder
	start    Mark   // of the last token
	charset  string // if it is declared, and is not ours
	depth    int
	isBroken bool // so its tags cannot be matched
}

// NewElements returns the elements of the rest of a Source.
func NewElements(s *Source) *Elements {
	e := &Elements{source: s, decoder: xml.NewDecoder(s)}
	e.decoder.CharsetReader = func(label string, r io.Reader) (io.Reader, error) {
		if strings.HasPrefix(strings.ToLower(label), "utf") {
			return r, nil // the Source has made it UTF-8
		}
		e.charset = label
		return Charset(label, r)
	}
	return e
}

func (e *Elements) token() (xml.Token, error) {
	next := e.decoder.Token
	if e.isBroken {
		next = e.decoder.RawToken
	}
	token, err := next()
	switch token.(type) {
	case xml.StartElement:
		e.depth++
		if e.depth > MaxDepth {
			return nil, ErrTooDeep
		}
	case xml.EndElement:
		e.depth--
	}
	return token, err
}

// Token returns the next token, which may be as long as a record.
func (e *Elements) Token() (xml.Token, error) {
	e.start = e.source.Begin()
	return e.token()
}

// Next returns the next element that starts, at any depth.
func (e *Elements) Next() (xml.StartElement, error) {
	for {
		token, err := e.Token()
		if start, ok := token.(xml.StartElement); ok || err != nil {
			return start, err
		}
	}
}

// Resume goes on after an error of syntax, from the next of some openings such as "<game".
func (e *Elements) Resume(openings ...string) (err error) {
	tag := ""
	if bytes.HasSuffix(e.source.Since(e.start), []byte("<")) { // which showed the last tag to be unfinished
		tag = "<"
	}
	for !slices.Contains(openings, tag) {
		e.source.Begin()
		c, err := e.source.ReadByte()
		switch {
		case err != nil:
			return err
		case c == '<':
			tag = "<"
		case len(tag) < 16:
			tag += string(rune(c))
		}
	}
	rest := io.MultiReader(strings.NewReader(tag), e.source)
	if e.charset != "" {
		rest, err = Charset(e.charset, rest)
	}
	e.decoder, e.depth, e.isBroken = xml.NewDecoder(rest), 0, true
	return err
}

// Text reads to the end of the element that Next returned, and returns the text
// in it, but for that of the children with one name.
func (e *Elements) Text(except string) (string, error) {
	var text strings.Builder
	for depth := e.depth; e.depth >= depth; {
		token, err := e.token()
		switch token := token.(type) {
		case xml.CharData:
			isIndent := len(token) > 0 && token[0] == '\n' && strings.TrimSpace(string(token)) == ""
			if !isIndent {
				text.Write(token)
			}
		case xml.StartElement:
			if token.Name.Local == except {
				e.HasSkipped = true
				_, err = e.Text("")
			}
		}
		if err != nil {
			return "", err
		}
	}
	return text.String(), nil
}

// Attribute returns the value of an attribute in any name space, or "".
func Attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// EscapeXML returns text as an element or an attribute may hold it.
func EscapeXML(text string) []byte {
	var escaped bytes.Buffer
	_ = xml.EscapeText(&escaped, []byte(text)) // a Buffer does not fail
	return escaped.Bytes()
}
