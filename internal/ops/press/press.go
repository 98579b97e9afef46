// Package press adds the forms of print that need fonts, PDF and PNG, to [ops.Printers].
// Import it for that alone.
package press

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/sudoku/sudoku/draw/raster"
	"github.com/sudoku/sudoku/internal/draw/typeface"
	"github.com/sudoku/sudoku/internal/draw/typeset"
	"github.com/sudoku/sudoku/internal/ops"
)

func init() { ops.Printers["pdf"], ops.Printers["png"] = newPDFPrinter, newPNGPrinter }

// pngScale gives a 9×9 board 1,410 pixels: 12 cm at 300 to the inch.
const pngScale = 3

func newPNGPrinter(j *ops.PrintJob) (ops.Printer, error) {
	face, err := typefaceOf(j)
	return func(ctx context.Context, w io.Writer, records ...*ops.Record) error {
		picture, err := j.Picture(ctx, records[0])
		if err != nil {
			return err
		}
		picture.Scale = cmp.Or(picture.Scale, pngScale)
		file, err := raster.PNG(picture, raster.Typeface(face))
		if err == nil {
			_, err = w.Write(file)
		}
		return err
	}, err
}

// typefaceOf loads a job's fonts, which must have the glyphs of its title.
func typefaceOf(j *ops.PrintJob) (typeface.Typeface, error) {
	regular, regularErr := typeset.LoadFont(j.Font)
	bold, boldErr := typeset.LoadFont(j.BoldFont)
	face := typeface.New(regular, bold)
	titleErr := checkGlyphs(face, typeset.Clean(j.Title))
	return face, cmp.Or(ops.Blame("font", regularErr), ops.Blame("bold_font", boldErr), ops.Blame("title", titleErr))
}

func checkGlyphs(face typeface.Typeface, text string) error {
	if err := face.Check(text); err != nil {
		return fmt.Errorf("%w; the command's --font takes another", err)
	}
	return nil
}
