package api

import (
	"bytes"
	"cmp"
	"context"

	"github.com/sudoku/sudoku/internal/codec/files"
	"github.com/sudoku/sudoku/internal/ops"
)

const (
	typeText      = "text/plain; charset=utf-8"
	typeJSONLines = "application/jsonl"
	typeXLSX      = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

func init() {
	register(Route{
		Name: "convert", Summary: "Write puzzles in another format",
		Example: "{" + examplePuzzle + `, "to": "grid"}`,
		Files:   []string{TypeJSON, typeJSONLines, "text/plain", typeXLSX},
	}, func() ownRequest { return &convertRequest{Convert: ops.Convert{To: "json"}} })
}

type convertRequest struct {
	source
	ops.Convert
}

func (r *convertRequest) answer(ctx context.Context) (Response, error) {
	if err := cmp.Or(ops.CheckChoice("to", r.To, ops.WritableFormats()...), r.Validate()); err != nil {
		return Response{}, err
	}
	var file bytes.Buffer
	writer := files.NewWriter(&file, r.To)
	records := 0
	err := r.each(ctx, func(rec *ops.Record, fault error) error {
		if fault != nil {
			return fault
		}
		records++
		r.Respell(rec)
		return cmp.Or(writer.Write(&rec.Record), checkLength(file.Len()))
	})
	err = cmp.Or(err, writer.Close())
	return Response{200, mediaType(r.To, records), file.Bytes()}, err
}

func mediaType(format string, records int) string {
	switch {
	case format == "json" && records == 1:
		return TypeJSON
	case format == "json":
		return typeJSONLines
	case format == "xlsx":
		return typeXLSX
	}
	return typeText
}
