package pdf

import (
	"encoding/binary"
	"slices"

	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/internal/draw/typeface"
)

// A font is embedded by writing the outlines that were used as a new font, in Adobe's
// Compact Font Format. So TrueType and OpenType files take one path, and nothing of a
// damaged file is copied.

// The operators of its dictionaries, and of its glyphs.
const (
	opBounds       = "\x05"
	opCharset      = "\x0F"
	opGlyphs       = "\x11"
	opPrivate      = "\x12"
	opDefaultWidth = "\x14"
	opRegistry     = "\x0C\x1E"
	opCodeCount    = "\x0C\x22"
	opFontArray    = "\x0C\x24"
	opFontSelect   = "\x0C\x25"

	opLine  = 5
	opCurve = 8
	opEnd   = 14
	opMove  = 21
)

// compactFont returns a CID-keyed font in which each glyph's number is its code.
func compactFont(name string, s *subset) []byte {
	var programs [][]byte
	for _, glyph := range s.glyphs {
		programs = append(programs, glyphProgram(glyph))
	}
	count, bounds := uint16(len(programs)), s.bounds()
	charset := binary.BigEndian.AppendUint16([]byte{2, 0, 1}, count-2)           // one range of codes, from 1
	fontSelect := binary.BigEndian.AppendUint16([]byte{3, 0, 1, 0, 0, 0}, count) // all glyphs share a dictionary
	private := entry(opDefaultWidth, 0)

	// The head holds the offsets of what follows it. They do not change its length.
	head := func(length int) []byte {
		const firstOwnString = 391
		privateAt := length + len(charset) + len(fontSelect)
		fontArray := index(entry(opPrivate, len(private), privateAt))
		top := slices.Concat(
			entry(opRegistry, firstOwnString, firstOwnString+1, 0),
			entry(opCodeCount, int(count)),
			entry(opBounds, bounds[:]...),
			entry(opFontArray, length-len(fontArray)),
			entry(opCharset, length),
			entry(opFontSelect, length+len(charset)),
			entry(opGlyphs, privateAt+len(private)),
		)
		version, strings, subroutines := []byte{1, 0, 4, 4}, index([]byte("Adobe"), []byte("Identity")), index()
		return slices.Concat(version, index([]byte(name)), index(top), strings, subroutines, fontArray)
	}
	return slices.Concat(head(len(head(0))), charset, fontSelect, private, index(programs...))
}

// entry returns a dictionary's entry, with every number in its five-byte form.
func entry(operator string, operands ...int) (data []byte) {
	for _, n := range operands {
		data = binary.BigEndian.AppendUint32(append(data, 29), uint32(n))
	}
	return append(data, operator...)
}

// index returns a list: its length, where each item begins and the last ends, and the items.
func index(items ...[]byte) []byte {
	data := binary.BigEndian.AppendUint16(nil, uint16(len(items)))
	if len(items) == 0 {
		return data
	}
	const offsetBytes = 4
	offset := uint32(1)
	data = binary.BigEndian.AppendUint32(append(data, offsetBytes), offset)
	for _, item := range items {
		offset += uint32(len(item))
		data = binary.BigEndian.AppendUint32(data, offset)
	}
	return append(data, slices.Concat(items...)...)
}

// glyphProgram returns a glyph's width and outline. Each point is given by its
// distance from the one before.
func glyphProgram(glyph typeface.Glyph) (program []byte) {
	push := func(n int) { program = binary.BigEndian.AppendUint16(append(program, 28), uint16(n)) }
	var x, y int
	step := func(operator byte, points ...canvas.Point) {
		for _, p := range points {
			nextX, nextY := thousandths(p.X), thousandths(-p.Y)
			push(nextX - x)
			push(nextY - y)
			x, y = nextX, nextY
		}
		program = append(program, operator)
	}
	push(thousandths(glyph.Advance))
	for _, s := range glyph.Outline {
		switch s.Verb {
		case canvas.MoveTo:
			step(opMove, s.To)
		case canvas.LineTo:
			step(opLine, s.To)
		case canvas.CurveTo:
			step(opCurve, s.Controls[0], s.Controls[1], s.To)
		}
	}
	return append(program, opEnd)
}
