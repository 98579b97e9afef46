package source_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	_ "github.com/sudoku/sudoku/internal/codec/compress"
	_ "github.com/sudoku/sudoku/internal/codec/gzip"
	"github.com/sudoku/sudoku/internal/codec/source"
	_ "github.com/sudoku/sudoku/internal/codec/xlsx"
)

// linesOf returns up to 10,000 lines of a stream.
func linesOf(r io.Reader) (lines []string, err error) {
	for s := source.New(r); len(lines) < 10_000; {
		s.Begin()
		line, err := s.Line()
		if err == io.EOF {
			break
		}
		if err != nil {
			return lines, err
		}
		lines = append(lines, source.Text(line))
	}
	return lines, nil
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	w.Write([]byte(text))
	w.Close()
	return packed.String()
}

func zstdPacked(text string) string {
	w, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1))
	return string(w.EncodeAll([]byte(text), nil))
}

const sample = "a Rätsel…\r\n\nb\rc"

func encodings() map[string]string {
	in := func(e encoding.Encoding) string {
		text, _ := e.NewEncoder().String(sample)
		return text
	}
	return map[string]string{
		"UTF-8": sample, "with a mark": "\ufeff" + sample, "Windows-1252": in(charmap.Windows1252),
		"UTF-16LE":           in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":           in(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16LE, unmarked": in(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"UTF-16BE, unmarked": in(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"UTF-32LE":           in(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)),
		"UTF-32BE":           in(utf32.UTF32(utf32.BigEndian, utf32.UseBOM)),
		"gzip":               gzipped(sample), "gzip in parts": gzipped(sample[:5]) + gzipped(sample[5:]), "zstd": zstdPacked(sample),
		"gzip, padded": gzipped(sample[:5]) + "\x00" + gzipped(sample[5:]) + strings.Repeat("\x00", 512),
		"layers":       gzipped(zstdPacked(in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)))),
		"bzip2":        "\x42\x5a\x68\x39\x31\x41\x59\x26\x53\x59\x24\x84\x8f\x59\x00\x00\x03\x53\xd5\x00\x12\x40\x00\x10\x00\x3a\x04\x0c\x00\x40\x00\x05\x00\x08\x00\x10\x00\x20\x00\x22\x9a\x1b\x48\xc2\x7a\x14\xc0\x01\x34\x44\xa0\x15\x94\x3f\xa2\x89\x3f\x36\x2e\xe4\x8a\x70\xa1\x20\x49\x09\x1e\xb2",
	}
}

func TestDecoding(t *testing.T) {
	want := []string{"a Rätsel…", "", "b", "c"}
	for name, text := range encodings() {
		for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text)),
			iotest.DataErrReader(strings.NewReader(text))} {
			if got, err := linesOf(r); err != nil || !slices.Equal(got, want) {
				t.Errorf("%s: got %q and %v", name, got, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	packed := gzipped(sample)
	for text, want := range map[string]string{
		packed[:len(packed)-3]:                                "gzip data is cut short",
		packed[:len(packed)-8] + "12345678":                   "gzip data is damaged",
		zstdPacked(sample)[:12]:                               "zstd data is cut short",
		"\x28\xb5\x2f\xfd\x00\xa0\x01\x00\x00":                "limit of 128 MiB",
		gzipped(gzipped(gzipped(gzipped(gzipped(sample))))):   "more than 4 times",
		"\xfd7zXZ\x00":                                        "xz -dc",
		"%PDF-1.7":                                            "PDF",
		"\x00\x00\x00\x00":                                    "binary",
		"PK\x03\x04":                                          "workbook data is damaged",
		zipped(map[string]string{"data.csv": "a"}):            "not an .xlsx workbook",
		workbookOf(`<row><c t="s"><v>9</v></c></row>`):        "has lost its text",
		workbookOf(`<row r="2"/><row r="1"/>`):                "out of place",
		workbookOf(`<row><c r="ZZZZZ1"/></row>`):              "out of place",
		workbookOf(`<row><c><v>1</v>`):                        "workbook data is damaged",
		workbookOf(strings.Repeat("<a>", source.MaxDepth)):    "64 levels",
		strings.Repeat("a", source.MaxRecord+1):               "1 MiB",
		workbookOf("<row><c>" + strings.Repeat("1", 1<<20+1)): "1 MiB",
		hugeWorkbook():                                        "256 MiB",
	} {
		if _, err := linesOf(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestGoingBack(t *testing.T) {
	s := source.New(iotest.HalfReader(strings.NewReader(strings.Repeat("0123456789\r\n", 30_000))))
	for range 3 {
		start := s.Begin()
		for range 9000 { // more than the buffer holds
			s.Line()
		}
		end, number := s.Mark(), s.LineNumber()
		if got := bytes.Count(s.Since(start), []byte("0123456789\r")); got != 9000 {
			t.Fatalf("%d lines were kept", got)
		}
		s.Return(start)
		if line, _ := s.Line(); string(line) != "0123456789" || s.LineNumber() != number-8999 {
			t.Fatalf("line %d is %q", s.LineNumber(), line)
		}
		s.Return(end)
	}
}

func TestBeforeReadCanStop(t *testing.T) {
	stop := errors.New("stop")
	s := source.New(strings.NewReader("a\n"))
	s.BeforeRead = func() error { return stop }
	if _, err := s.Line(); err != stop {
		t.Errorf("got %v", err)
	}
}

func zipped(parts map[string]string) string {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for name, text := range parts {
		part, _ := w.CreateHeader(&zip.FileHeader{Name: name})
		io.WriteString(part, text)
	}
	w.Close()
	return archive.String()
}

func hugeWorkbook() string {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	w.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", Method: zip.Deflate, UncompressedSize64: 256<<20 + 1})
	w.Close()
	return archive.String()
}

const sharedStrings = `<sst count="999999999999"><si><t>puzzle</t></si><si><r><t>a,</t></r><r><t>b</t></r><rPh><t>no</t></rPh></si></sst>`

func workbookWith(rows, shared string) string {
	return zipped(map[string]string{
		"xl/workbook.xml":            `<workbook xmlns:r="r"><sheets><sheet name="A" r:id="1"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<x><Relationship Id="1" Target="/xl/a.xml"/><Relationship Type="x/sharedStrings" Target="S.xml"/></x>`,
		"xl/s.xml":                   shared,
		"xl/a.xml":                   "<worksheet><sheetData>" + rows + "</sheetData></worksheet>",
	})
}

func workbookOf(rows string) string { return workbookWith(rows, sharedStrings) }

const sampleRows = `<row r="1"><c r="B1" t="s"><v>0</v></c><c t="s"><v>1</v></c></row>
<row r="3"><c r="A3"><f>1+1</f><v>2</v></c><c t="inlineStr"><is><t>123.........3.2.</t></is></c><c t="str"><v>=A1</v></c><c r="Z3" s="1"/></row>`

func TestWorkbook(t *testing.T) {
	got, err := linesOf(strings.NewReader(workbookOf(sampleRows)))
	if want := []string{`,puzzle,"a,b"`, ",,", "2,123.........3.2.,'=A1", source.SheetBreak}; err != nil ||
		!slices.Equal(got, want) {
		t.Errorf("got %q and %v", got, err)
	}
}

// FuzzDecode holds plain text to the lines that package strings finds in it, and
// anything to the same lines however it arrives.
func FuzzDecode(f *testing.F) {
	for _, text := range encodings() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := linesOf(strings.NewReader(text))
		slow, slowErr := linesOf(iotest.OneByteReader(strings.NewReader(text)))
		if err == nil && slowErr == nil && !slices.Equal(got, slow) {
			t.Fatalf("got %q at once and %q a byte at a time", got, slow)
		}
		if text == "" || len(text) > 9000 || strings.Trim(text, "abc \r\n") != "" {
			return
		}
		unix := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
		if want := strings.Split(strings.TrimSuffix(unix, "\n"), "\n"); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

// FuzzWorkbook changes the XML, since a changed archive only fails its checksum.
func FuzzWorkbook(f *testing.F) {
	f.Add(sampleRows, sharedStrings)
	f.Fuzz(func(t *testing.T, rows, shared string) {
		lines, err := linesOf(strings.NewReader(workbookWith(rows, shared)))
		if err == nil && len(lines) < 10_000 && (len(lines) == 0 || lines[len(lines)-1] != source.SheetBreak) {
			t.Fatalf("the sheet has no end: %q", lines)
		}
	})
}

func packedWorkbook(shared string) string {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for name, text := range map[string]string{
		"xl/workbook.xml": "<workbook/>", "xl/s.xml": shared,
		"xl/_rels/workbook.xml.rels": `<Relationship Type="x/sharedStrings" Target="s.xml"/>`,
	} {
		part, _ := w.Create(name)
		io.WriteString(part, text)
	}
	w.Close()
	return archive.String()
}

func TestDenseWorkbookIsRefusedUnread(t *testing.T) {
	_, err := linesOf(strings.NewReader(packedWorkbook(strings.Repeat("<si/>", 1<<20))))
	if err == nil || !strings.Contains(err.Error(), "200 times its size") {
		t.Errorf("got %v", err)
	}
}

func TestWorkbookObeysBeforeRead(t *testing.T) {
	s := source.New(strings.NewReader(packedWorkbook(strings.Repeat("<si/>", 1<<19))))
	calls := 0
	s.BeforeRead = func() error {
		if calls++; calls > 3 {
			return context.DeadlineExceeded
		}
		return nil
	}
	if _, err := s.Line(); err != context.DeadlineExceeded || calls != 4 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}
