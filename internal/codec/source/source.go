// Package source turns a stream of bytes into numbered lines of text. It undoes
// compression and wide encodings, and opens containers of typed rows.
package source

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
)

// MaxRecord is the length in bytes of the longest record that is read.
const MaxRecord = 1 << 20

// ErrTooLong is returned in place of text that lies past MaxRecord from Begin.
var ErrTooLong = errors.New("the record is longer than the limit of 1 MiB")

// bufferSize keeps a read, and the copies made from it, within the L2 cache.
const bufferSize = 1024 * 82

// Source is a buffered stream of lines, which may end in LF, CRLF or CR. It keeps
// all that has been read since Begin, so that a parser can look ahead and go back.
type Source struct {
	// BeforeRead, if set, is called before each read of the stream, which may
	// block. It is the moment to answer the input that has arrived.
	BeforeRead func() error

	// Bulk, if set, is offered the lines that need no decoding.
	Bulk Taker

	// NeedsNoTypes lets a container give its rows as mere text, if that is quicker.
	NeedsNoTypes bool

	// Format names the stream's container, or else the format of its first record.
	Format string

	// IsList is set while the records are the items of a document that is one list.
	IsList bool

	// Rest names the first thing in the stream that is no part of a record.
	Rest string

	rows    *rowLines // of a Container
	r       io.Reader
	isWhole bool // all of the stream is there, so no read waits
	decoded bool
	err     error
	stop    error // from BeforeRead, which a container must not reword

	buffer          []byte
	base            int64 // the offset in the stream of buffer[0]
	begin, from, to int
	line, beginLine int
	endsInCR        bool
}

// Mark is a place in a Source, valid until the next Begin or Skip.
type Mark struct {
	offset int64
	line   int
}

// New returns a Source that reads r. If r is a Source, it returns r.
func New(r io.Reader) *Source {
	if s, ok := r.(*Source); ok {
		return s
	}
	return &Source{r: r, isWhole: isWhole(r), buffer: make([]byte, bufferSize)}
}

// isWhole knows regular files, and readers of bytes in memory.
func isWhole(r io.Reader) bool {
	switch r := r.(type) {
	case fs.File:
		info, err := r.Stat()
		return err == nil && info.Mode().IsRegular()
	case interface{ Size() int64 }:
		return true
	}
	return false
}

// NoteRest notes something that would be lost if only the records were written again.
func (s *Source) NoteRest(what string) { s.Rest = cmp.Or(s.Rest, what) }

// Sample returns a Source of its own over the whole lines that have arrived and
// not been read.
func (s *Source) Sample() *Source {
	rest := s.Buffered()
	if s.err == nil {
		rest = rest[:bytes.LastIndexAny(rest, "\r\n")+1]
	}
	return &Source{buffer: rest, to: len(rest), line: s.line, err: io.EOF}
}

// LineNumber returns the number of the last line read or skipped, from 1.
func (s *Source) LineNumber() int { return s.line }

// Buffered returns the bytes that can be had without reading.
func (s *Source) Buffered() []byte { return s.buffer[s.from:s.to] }

// Arrived is Buffered, but is empty only if more would have to be waited for. What is
// decided by it does not depend on where a read of a file happens to end.
func (s *Source) Arrived() []byte {
	for s.isWhole && s.from == s.to && s.err == nil {
		s.fill()
	}
	return s.Buffered()
}

// Held returns how many bytes have been read since Begin.
func (s *Source) Held() int { return s.from - s.begin }

// Skip passes over buffered bytes that make up a number of whole lines.
func (s *Source) Skip(bytes, lines int) {
	s.from += bytes
	s.line += lines
	s.Begin()
}

// Advance passes over buffered bytes within a line.
func (s *Source) Advance(bytes int) { s.from += bytes }

// Begin starts a record here, and lets go of all that came before.
func (s *Source) Begin() Mark {
	s.begin, s.beginLine = s.from, s.line
	return s.Mark()
}

// Mark returns the present place.
func (s *Source) Mark() Mark { return Mark{s.base + int64(s.from), s.line} }

// Return goes back, or forward again, to a place.
func (s *Source) Return(m Mark) { s.from, s.line = int(m.offset-s.base), m.line }

// Since returns the bytes from a place to the present one.
func (s *Source) Since(m Mark) []byte { return s.buffer[m.offset-s.base : s.from] }

// Line returns the next line without its end, valid until the next call. After
// ErrTooLong nothing has been consumed.
func (s *Source) Line() ([]byte, error) {
	for searched := 0; ; s.fill() {
		rest := s.Buffered()
		end := searched + lineEnd(rest[searched:])
		switch {
		case s.from-s.begin+end > MaxRecord:
			return nil, ErrTooLong
		case end < len(rest):
			s.from += end
			s.passLineEnd()
			return rest[:end], nil
		case s.err == io.EOF && end > 0:
			s.from, s.line = s.to, s.line+1
			return rest, nil
		case s.err != nil:
			return nil, s.err
		}
		searched = end
	}
}

// lineEnd returns the index of the first CR or LF, or the length.
func lineEnd(text []byte) int {
	const window = 256 // so that a file without LFs is not searched to its end for each line
	for at := 0; at < len(text); at += window {
		part := text[at:min(at+window, len(text))]
		end := bytes.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			return at + cr
		}
		if end >= 0 {
			return at + end
		}
	}
	return len(text)
}

func (s *Source) passLineEnd() {
	if s.buffer[s.from] == '\r' && s.from+1 < s.to && s.buffer[s.from+1] == '\n' {
		s.from++
	}
	s.from++
	s.line++
}

// DropLine discards the rest of a line, however long it is.
func (s *Source) DropLine() {
	for {
		s.Skip(lineEnd(s.Buffered()), 0)
		if s.from < s.to {
			s.passLineEnd()
			return
		}
		if s.err != nil {
			return
		}
		s.fill()
	}
}

// ReadByte returns the next byte, and '\n' for every kind of line end.
func (s *Source) ReadByte() (byte, error) {
	for s.from == s.to {
		if s.err != nil {
			return 0, s.err
		}
		s.fill()
	}
	if s.from-s.begin > MaxRecord {
		return 0, ErrTooLong
	}
	b := s.buffer[s.from]
	if b == '\n' || b == '\r' {
		s.passLineEnd()
		return '\n', nil
	}
	s.from++
	return b, nil
}

// Read implements io.Reader, a byte at a time.
func (s *Source) Read(p []byte) (n int, err error) {
	if len(p) == 0 {
		return 0, nil
	}
	if p[0], err = s.ReadByte(); err != nil {
		return 0, err
	}
	return 1, nil
}

func (s *Source) check() error {
	if s.BeforeRead != nil && s.stop == nil {
		s.stop = s.BeforeRead()
	}
	return s.stop
}

func (s *Source) fill() {
	s.readMore()
	s.err = cmp.Or(s.stop, s.err)
}

func (s *Source) readMore() {
	s.err = s.check()
	if s.err != nil {
		return
	}
	if s.rows != nil {
		s.rows.forget(s.beginLine)
	}
	if !s.decoded {
		s.decoded = true
		s.r, s.err = s.decode(s.r)
		if s.err != nil {
			return
		}
	}
	if s.begin > 0 {
		s.to = copy(s.buffer, s.buffer[s.begin:s.to])
		s.base, s.from, s.begin = s.base+int64(s.begin), s.from-s.begin, 0
	}
	if s.to == len(s.buffer) {
		s.buffer = append(s.buffer, make([]byte, len(s.buffer))...)
	}
	room := s.buffer[s.to:min(s.to+bufferSize, len(s.buffer))]
	var n int
	n, s.err = s.r.Read(room)
	if n == 0 {
		return
	}
	// A CR ends its line at once, without waiting to see whether an LF follows.
	lateLF := s.endsInCR && room[0] == '\n'
	s.endsInCR = room[n-1] == '\r'
	if lateLF {
		n = copy(room, room[1:n])
	}
	s.to += n
}
