// Package files reads and writes records in the formats that every program has. Packages
// charset, compress, xlsx and parquet add those that cost too much for a web page.
package files

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/detect"
	_ "github.com/sudoku/sudoku/internal/codec/dimacs"
	_ "github.com/sudoku/sudoku/internal/codec/fpuzzles"
	_ "github.com/sudoku/sudoku/internal/codec/gnome"
	_ "github.com/sudoku/sudoku/internal/codec/gzip"
	_ "github.com/sudoku/sudoku/internal/codec/hodoku"
	_ "github.com/sudoku/sudoku/internal/codec/ipuz"
	_ "github.com/sudoku/sudoku/internal/codec/iss"
	_ "github.com/sudoku/sudoku/internal/codec/killer"
	_ "github.com/sudoku/sudoku/internal/codec/opensudoku"
	_ "github.com/sudoku/sudoku/internal/codec/sdk"
	_ "github.com/sudoku/sudoku/internal/codec/solo"
	"github.com/sudoku/sudoku/internal/codec/source"
	_ "github.com/sudoku/sudoku/internal/codec/sudokuwiki"
	_ "github.com/sudoku/sudoku/internal/codec/triples"
)

// NewReader returns a reader of records. It is an error if the options name no format.
func NewReader(r io.Reader, options codec.Options) (*detect.Reader, error) {
	if options.Format != "" {
		format, err := find(options.Format)
		if err != nil {
			return nil, err
		}
		options.Family = format.Family
	}
	return &detect.Reader{Input: codec.Input{Options: options, Source: source.New(r)}}, nil
}

// firstFormats are listed in this order, and before any others.
var firstFormats = []string{
	"line", "grid", "rows", "csv", "tsv", "xlsx", "sheet", "json", "array", "marks", "sukaku", "jigsaw",
	"sdk", "sdm", "sdx", "ss", "opensudoku", "hodoku", "solo", "dimacs", "pairs", "loose",
}

// Formats names those that can be read.
func Formats() []string {
	names := slices.Clone(firstFormats)
	for _, f := range codec.Formats() {
		if !slices.Contains(firstFormats, f.Name) {
			names = append(names, f.Name)
		}
	}
	slices.Sort(names[len(firstFormats):])
	return names
}

// CanWrite reports whether a Writer takes a format.
func CanWrite(name string) bool {
	f := codec.Named(name)
	return f != nil && (f.Append != nil || f.NewRowWriter != nil)
}

func find(name string) (*codec.Format, error) {
	found := codec.Named(name)
	switch {
	case found != nil:
		return found, nil
	case slices.Contains(firstFormats, name):
		return nil, fmt.Errorf("this build leaves out the format %s", name)
	}
	return nil, fmt.Errorf("unknown format %q: the formats are %s", name, strings.Join(Formats(), " "))
}
