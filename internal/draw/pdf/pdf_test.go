package pdf

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/draw/canvas"
	"github.com/sudoku/sudoku/draw/raster"
	"github.com/sudoku/sudoku/internal/draw/typeface"
)

const sampleText = "Şø (10) \\ Жβ"

// sampler uses all that a canvas can do.
func sampler(c canvas.Canvas) {
	at := func(x, y float64) canvas.Point { return canvas.Point{X: x, Y: y} }
	c.Fill(canvas.Circle(at(50, 50), 40), 0x808080)
	c.Fill(canvas.Line(at(110, 10), at(190, 30), at(120, 90)).Close(), canvas.Black)
	c.Stroke(canvas.Box{X: 210, Y: 20, W: 70, H: 70}.Path(),
		canvas.Pen{Width: 8, Cap: canvas.Butt, Dashes: []float64{19, 9}})
	for i, end := range []canvas.Cap{canvas.Square, canvas.Round, canvas.Butt} {
		wave := canvas.Line(at(20, 130)).CurveTo(at(40, 90), at(50, 190), at(70, 150)).LineTo(at(80, 120))
		c.Stroke(wave.Transformed(1, at(100*float64(i), 0)), canvas.Pen{Width: 18, Cap: end})
	}
	c.Text(at(150, 220), sampleText, canvas.Font{Size: 44, Align: canvas.Center})
	c.Text(at(290, 270), "Bold 8", canvas.Font{Size: 50, Bold: true, Align: canvas.Right})
}

// run gives a file to a program that reads PDF, which must not complain.
func run(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("%s is not installed", program)
	}
	var complaints bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v %s", program, err, &complaints)
	}
	return out
}

// openType returns an installed font that has PostScript outlines.
func openType(t *testing.T) typeface.Typeface {
	for path := range strings.Lines(string(run(t, "fc-list", "-f", "%{file}\n", ":fontformat=CFF:lang=ru,el,tr"))) {
		file, _ := os.ReadFile(strings.TrimSpace(path))
		if font, err := typeface.Parse(file); err == nil {
			return typeface.New(font, nil)
		}
	}
	t.Skip("no OpenType font is installed")
	return typeface.Typeface{}
}

func TestPopplerSeesWhatTheRasterShows(t *testing.T) {
	t.Run("TrueType", func(t *testing.T) { compareWithPoppler(t, typeface.Typeface{}) })
	t.Run("OpenType", func(t *testing.T) { compareWithPoppler(t, openType(t)) })
}

func compareWithPoppler(t *testing.T, face typeface.Typeface) {
	var file bytes.Buffer
	w := NewWriter(&file, Document{Width: 300, Height: 300, Typeface: face, Title: sampleText})
	if err := w.Page(sampleText, sampler); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "sampler.pdf")
	if err := os.WriteFile(path, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	if text := string(run(t, "pdftotext", path, "-")); !strings.Contains(text, sampleText) {
		t.Errorf("the text reads %q", text)
	}
	theirs, err := png.Decode(bytes.NewReader(run(t, "pdftoppm", "-png", "-r", "144", path)))
	if err != nil {
		t.Fatal(err)
	}
	picture := canvas.Picture{Width: 300, Height: 300, Scale: 2, Paint: sampler}
	ours, err := raster.Image(picture, raster.Typeface(face))
	if err != nil {
		t.Fatal(err)
	}
	for _, pair := range [][2]image.Image{{ours, theirs}, {theirs, ours}} {
		if at, found := strayPixel(pair[0], pair[1]); found {
			t.Errorf("the images differ at %v", at)
		}
	}
	run(t, "qpdf", "--check", path)
}

// strayPixel finds a pixel of one image that is much darker than all those near it in another.
func strayPixel(one, other image.Image) (at image.Point, found bool) {
	level := func(m image.Image, x, y int) int { return int(color.GrayModel.Convert(m.At(x, y)).(color.Gray).Y) }
	for y := range one.Bounds().Dy() {
		for x := range one.Bounds().Dx() {
			const tolerance = 110
			own := level(one, x, y)
			isMatched := own > 0xFF-tolerance
			for i := 0; i < 9 && !isMatched; i++ {
				isMatched = level(other, x+i%3-1, y+i/3-1) < own+tolerance
			}
			if !isMatched {
				return image.Pt(x, y), true
			}
		}
	}
	return at, false
}

func TestMissingGlyphIsAnError(t *testing.T) {
	err := NewWriter(new(bytes.Buffer), Document{}).Page("",
		func(c canvas.Canvas) { c.Text(canvas.Point{}, "a数", canvas.Font{}) })
	if err == nil || !strings.Contains(err.Error(), "U+6570") {
		t.Errorf("got %v", err)
	}
}
