package typeface

import (
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/sudoku/sudoku/draw/canvas"
)

func TestMissingGlyphIsNamed(t *testing.T) {
	if err := (Typeface{}).Check("Łódź Σουντόκου Судоку ґєїў"); err != nil {
		t.Error(err)
	}
	if err := (Typeface{}).Check("a数"); err == nil || !strings.Contains(err.Error(), "U+6570") {
		t.Errorf("got %v, want the missing glyph named", err)
	}
}

func TestOwnFontServesForBoldToo(t *testing.T) {
	mono, err := Parse(gomono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	// Each glyph of Go Mono is 0.6 of its size wide.
	if got := New(mono, nil).TextWidth("iW", canvas.Font{Size: 10, Bold: true}); math.Abs(got-12) > 0.01 {
		t.Errorf("the width is %g", got)
	}
	if _, err := Parse(gomono.TTF[:500]); err == nil {
		t.Error("took half a font")
	}
}

// FuzzDamagedFont changes two bytes of a font. It may be refused, but must not crash.
func FuzzDamagedFont(f *testing.F) {
	for at := uint32(12); at < 240; at += 22 { // the table of tables
		f.Add(at, uint16(0x7FFF))
	}
	f.Fuzz(func(t *testing.T, at uint32, value uint16) {
		file := slices.Clone(gomono.TTF)
		copy(file[at%uint32(len(file)):], []byte{byte(value >> 8), byte(value)})
		font, err := Parse(file)
		if err != nil {
			return
		}
		if width := New(font, nil).TextWidth("Sudoku é0", canvas.Font{Size: 1}); math.IsNaN(width - width) {
			t.Errorf("the width is %g", width)
		}
	})
}
