package pdf

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"slices"

	"github.com/sudoku/sudoku/internal/draw/typeface"
)

// subset is the characters of a font that have been used. The code of each is its
// place in the order of first use; code 0 is kept for an empty glyph.
type subset struct {
	font       *typeface.Font
	codes      map[rune]uint16
	characters []rune
	glyphs     []typeface.Glyph
}

func newSubset(font *typeface.Font) *subset {
	return &subset{font: font, codes: map[rune]uint16{}, characters: []rune{0xFFFD}, glyphs: []typeface.Glyph{{}}}
}

// encode returns two bytes for each character.
func (s *subset) encode(text string) (codes []byte, err error) {
	for _, r := range text {
		if s.codes[r] == 0 {
			glyph, err := s.font.Glyph(r)
			if err != nil {
				return nil, err
			}
			s.codes[r] = uint16(len(s.glyphs))
			s.characters, s.glyphs = append(s.characters, r), append(s.glyphs, glyph)
		}
		codes = binary.BigEndian.AppendUint16(codes, s.codes[r])
	}
	return codes, nil
}

// thousandths converts ems to the units of a PDF font.
func thousandths(ems float64) int { return int(math.Round(1000 * ems)) }

// bounds returns the left, bottom, right and top of all the glyphs, with y running up.
func (s *subset) bounds() (b [4]int) {
	for _, glyph := range s.glyphs {
		for _, segment := range glyph.Outline {
			x, y := thousandths(segment.To.X), thousandths(-segment.To.Y)
			b = [4]int{min(b[0], x), min(b[1], y), max(b[2], x), max(b[3], y)}
		}
	}
	return b
}

// name begins with the six capitals that mark a font as a subset. They differ from
// one subset to the next, so that two files can be merged.
func (s *subset) name() string {
	var tag [6]byte
	sum := crc32.ChecksumIEEE(fmt.Append(nil, s.characters, s.widths()))
	for i := range tag {
		tag[i], sum = 'A'+byte(sum%26), sum/26
	}
	return string(tag[:]) + "+Sudoku"
}

func (s *subset) widths() (widths []int) {
	for _, glyph := range s.glyphs {
		widths = append(widths, thousandths(glyph.Advance))
	}
	return widths
}

// toUnicode returns the map that lets text be searched and copied.
func (s *subset) toUnicode() []byte {
	const mostInBlock = 100
	text := []byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo <</Registry(Adobe)/Ordering(UCS)/Supplement 0>> def\n" +
		"/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n" +
		"1 begincodespacerange <0000> <FFFF> endcodespacerange\n")
	for block := range slices.Chunk(s.characters, mostInBlock) {
		text = fmt.Appendf(text, "%d beginbfchar\n", len(block))
		for _, r := range block {
			text = fmt.Appendf(text, "<%04X> <%s>\n", s.codes[r], hexUTF16(string(r)))
		}
		text = append(text, "endbfchar\n"...)
	}
	return append(text, "endcmap CMapName currentdict /CMap defineresource pop end end\n"...)
}

func (w *Writer) addFont(s *subset) object {
	name := s.name()
	file := w.addStream("/Subtype/CIDFontType0C", compactFont(name, s))
	descriptor := w.add("<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox%v/ItalicAngle 0"+
		"/Ascent 800/Descent -200/CapHeight 720/StemV 80/FontFile3 %v>>", name, s.bounds(), file)
	glyphs := w.add("<</Type/Font/Subtype/CIDFontType0/BaseFont/%s/FontDescriptor %v/W[0%v]"+
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>", name, descriptor, s.widths())
	return w.add("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%v]/ToUnicode %v>>",
		name, glyphs, w.addStream("", s.toUnicode()))
}
