// Package pdf writes what is painted on a canvas as the pages of a PDF file, for the
// press: all is grey, so that it needs one ink, and the fonts are embedded.
//
// Each page is written as soon as it is painted, so a long book takes no more memory
// than a short one. The same pages are always the same bytes.
package pdf

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/zlib"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"

	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/internal/draw/typeface"
)

// Document is what holds for every page.
type Document struct {
	Width, Height           float64 // in points
	Typeface                typeface.Typeface
	Title, Author, Language string
	FacingPages             bool // a viewer shows the pages as they are bound
}

// Writer writes a document.
type Writer struct {
	Document
	out     *bufio.Writer // it keeps the first error for Flush
	written int
	offsets []int // of each object, by its number less one

	pageTree, resources object
	pages               []object
	bookmarks           []bookmark
	page                page

	packed bytes.Buffer
	packer *zlib.Writer
}

// object is the number of one of the things that a file is made of.
type object int

// String returns a reference to the object.
func (o object) String() string { return fmt.Sprintf("%d 0 R", int(o)) }

type bookmark struct {
	title string
	page  object
}

// NewWriter begins a document.
func NewWriter(out io.Writer, d Document) *Writer {
	w := &Writer{Document: d, out: bufio.NewWriter(out)}
	w.packer, _ = zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	w.page = page{Typeface: d.Typeface, height: d.Height}
	w.pageTree, w.resources = w.reserve(), w.reserve()
	w.printf("%%PDF-1.4\n%%\xE2\xE3\xCF\xD3\n") // the high bytes mark the file as binary
	return w
}

// Page adds a page, with a bookmark unless its title is "". It is an error if the
// typeface lacks a character.
func (w *Writer) Page(bookmarkTitle string, paint func(canvas.Canvas)) error {
	w.page.reset()
	paint(&w.page)
	contents := w.addStream("", w.page.content)
	size := fmt.Sprintf("[0 0 %.2f %.2f]", w.Width, w.Height)
	added := w.add("<</Type/Page/Parent %v/MediaBox%s/TrimBox%[2]s/Resources %v/Contents %v>>",
		w.pageTree, size, w.resources, contents)
	w.pages = append(w.pages, added)
	if bookmarkTitle != "" {
		w.bookmarks = append(w.bookmarks, bookmark{bookmarkTitle, added})
	}
	return cmp.Or(w.page.err, w.out.Flush())
}

// Close ends the document.
func (w *Writer) Close() error {
	var fonts strings.Builder
	for i, used := range w.page.subsets {
		fmt.Fprintf(&fonts, "/F%d %v", i, w.addFont(used))
	}
	w.define(w.resources, "<</Font<<%s>>>>", &fonts)
	w.define(w.pageTree, "<</Type/Pages/Count %d/Kids%v>>", len(w.pages), w.pages)

	catalog := fmt.Sprintf("/Type/Catalog/Pages %v%s", w.pageTree, textEntry("Lang", w.Language))
	if len(w.bookmarks) > 0 {
		catalog += fmt.Sprintf("/Outlines %v", w.addBookmarks())
	}
	if w.FacingPages {
		catalog += "/PageLayout/TwoColumnRight"
	}
	root := w.add("<<%s>>", catalog)
	info := w.add("<</Creator(sudoku)%s%s>>", textEntry("Title", w.Title), textEntry("Author", w.Author))

	table, size := w.written, len(w.offsets)+1
	w.printf("xref\n0 %d\n0000000000 65535 f \n", size)
	for _, offset := range w.offsets {
		w.printf("%010d 00000 n \n", offset)
	}
	w.printf("trailer\n<</Size %d/Root %v/Info %v>>\nstartxref\n%d\n%%%%EOF\n", size, root, info, table)
	return w.out.Flush()
}

func (w *Writer) addBookmarks() object {
	parent := w.reserve()
	first, last := parent+1, parent+object(len(w.bookmarks))
	for _, b := range w.bookmarks {
		item, neighbours := w.reserve(), ""
		if item > first {
			neighbours += fmt.Sprintf("/Prev %v", item-1)
		}
		if item < last {
			neighbours += fmt.Sprintf("/Next %v", item+1)
		}
		w.define(item, "<<%s/Parent %v%s/Dest[%v/Fit]>>", textEntry("Title", b.title), parent, neighbours, b.page)
	}
	w.define(parent, "<</Type/Outlines/Count %d/First %v/Last %v>>", len(w.bookmarks), first, last)
	return parent
}

// textEntry returns a key and its text, in hexadecimal so that no character is
// special, or nothing if there is no text.
func textEntry(key, text string) string {
	if text == "" {
		return ""
	}
	return fmt.Sprintf("/%s<FEFF%s>", key, hexUTF16(text))
}

func hexUTF16(text string) string {
	var hex strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&hex, "%04X", unit)
	}
	return hex.String()
}

func (w *Writer) printf(format string, args ...any) {
	n, _ := fmt.Fprintf(w.out, format, args...)
	w.written += n
}

// reserve numbers an object, so that others can refer to it before it is defined.
func (w *Writer) reserve() object {
	w.offsets = append(w.offsets, 0)
	return object(len(w.offsets))
}

func (w *Writer) define(o object, format string, args ...any) {
	w.offsets[o-1] = w.written
	w.printf("%d 0 obj\n", int(o))
	w.printf(format, args...)
	w.printf("\nendobj\n")
}

func (w *Writer) add(format string, args ...any) object {
	o := w.reserve()
	w.define(o, format, args...)
	return o
}

func (w *Writer) addStream(entries string, data []byte) object {
	w.packed.Reset()
	w.packer.Reset(&w.packed)
	w.packer.Write(data) // a bytes.Buffer takes all
	w.packer.Close()
	packed := w.packed.Bytes()
	return w.add("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, len(packed), packed)
}
