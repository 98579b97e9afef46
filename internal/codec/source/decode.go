package source

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Compression is a way to pack a stream.
type Compression struct {
	Name  string
	Magic string // its first bytes
	Open  func(*bufio.Reader) (io.Reader, error)
}

// Compressions and Containers are those that the program has imported.
var (
	Compressions []Compression
	Containers   []*Container
)

// maxLayers is how often a file may have been compressed over again.
const maxLayers = 4

const leftOut = "this is a workbook or a compressed file, which 'sudoku convert' can turn into text"

// refusals holds the first bytes of files that people offer by mistake, and of those
// that a program reads only if it has imported their package.
var refusals = [...]struct{ magic, advice string }{
	{"\x28\xb5\x2f\xfd", leftOut}, {"BZh", leftOut}, {"PK\x03\x04", leftOut},
	{"\xfd7zXZ", "xz is not read: pipe the file through xz -dc"},
	{"7z\xbc\xaf", "7z archives are not read: unpack it first"},
	{"\xd0\xcf\x11\xe0", "this is an .xls or encrypted workbook: save it as .xlsx or CSV"},
	{"PAR1\x15", "this is Parquet, which a program reads by importing format/parquet: export it as CSV"},
	{"\x93NUMPY", ".npy files are not read: write the array with savetxt"},
	{"%PDF-", "this is a PDF, and puzzles are read only from text"},
	{"\x89PNG", "this is a picture, and puzzles are read only from text"},
	{"\xff\xd8\xff", "this is a picture, and puzzles are read only from text"},
}

// sniffer looks at the start of a stream, and waits for more of it only while
// what has arrived could be the start of a signature.
type sniffer struct{ *bufio.Reader }

func (s sniffer) startsWith(magic string) bool {
	for n := 1; n <= len(magic); n++ {
		if head, _ := s.Peek(n); string(head) != magic[:n] {
			return false
		}
	}
	return true
}

// decode returns the text of a stream, in UTF-8 or an eight-bit encoding.
func (s *Source) decode(r io.Reader) (io.Reader, error) {
	for range maxLayers + 1 {
		// Large reads pass by a bufio.Reader's buffer, so it costs no copying.
		head := sniffer{bufio.NewReader(r)}
		if _, err := head.Peek(1); err != nil {
			return nil, err
		}
		for _, c := range Containers {
			if head.startsWith(c.Magic) {
				return s.openContainer(c, r, head.Reader)
			}
		}
		at := slices.IndexFunc(Compressions, func(c Compression) bool { return head.startsWith(c.Magic) })
		if at < 0 {
			return decodeText(head)
		}
		c := Compressions[at]
		unpacked, err := c.Open(head.Reader)
		if err != nil {
			return nil, Damaged(c.Name, err)
		}
		r = unpacker{unpacked, c.Name}
	}
	return nil, fmt.Errorf("the input is compressed more than %d times over", maxLayers)
}

// unpacker words the errors of a decompressor.
type unpacker struct {
	r    io.Reader
	name string
}

func (u unpacker) Read(p []byte) (int, error) {
	n, err := u.r.Read(p)
	return n, Damaged(u.name, err)
}

// LimitError is the error for data that is sound, and more than we take.
type LimitError string

func (e LimitError) Error() string { return string(e) }

// Damaged words an error that was met in data of some kind.
func Damaged(kind string, err error) error {
	_, isSystem := errors.AsType[*fs.PathError](err)
	_, isLimit := errors.AsType[LimitError](err)
	switch {
	case err == nil, err == io.EOF, isSystem, isLimit:
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("the %s data is cut short", kind)
	}
	return fmt.Errorf("the %s data is damaged: %w", kind, err)
}

func decodeText(s sniffer) (io.Reader, error) {
	for _, refusal := range refusals {
		if s.startsWith(refusal.magic) {
			return nil, errors.New(refusal.advice)
		}
	}
	if wide := wideEncoding(s); wide != nil {
		return wide.NewDecoder().Reader(s), nil
	}
	if head, _ := s.Peek(min(s.Buffered(), 8)); bytes.IndexByte(head, 0) >= 0 {
		return nil, errors.New("this is a binary file, and puzzles are read only from text")
	}
	if s.startsWith(byteOrderMark) {
		_, _ = s.Discard(len(byteOrderMark)) // it has been peeked at
	}
	return s, nil
}

// wideEncoding knows UTF-16 and UTF-32 by their marks, and UTF-16 without one by
// the zero byte of its first character. BOMOverride knows only marked UTF-16.
func wideEncoding(s sniffer) encoding.Encoding {
	head, _ := s.Peek(2)
	if len(head) < 2 {
		return nil
	}
	first, second := head[0], head[1]
	switch {
	case s.startsWith("\xff\xfe\x00\x00"), s.startsWith("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case s.startsWith("\xff\xfe"), first != 0 && second == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case s.startsWith("\xfe\xff"), first == 0 && second != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

const byteOrderMark = "\ufeff"

// Text returns some bytes of a Source as UTF-8. If they are not that already, they
// are Windows-1252, which includes Latin-1.
func Text(raw []byte) string {
	if !utf8.Valid(raw) {
		raw, _ = charmap.Windows1252.NewDecoder().Bytes(raw) // it takes every byte
	}
	return strings.TrimPrefix(string(raw), byteOrderMark) // files get joined, marks and all
}
