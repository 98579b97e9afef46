package format_test

import (
	"strings"
	"testing"

	"github.com/sudoku/sudoku/format"
)

func BenchmarkRead(b *testing.B) {
	const records = 1000
	for _, f := range []format.Format{format.Line, format.CSV, format.JSON, format.Array, format.Rows, format.Grid,
		format.Sheet} {
		text, _, _ := write(f, []format.Record{readText(one + oneSolved)[0].Record})
		header, row, _ := strings.Cut(text, "\n")
		if f != format.CSV {
			header, row = "", text
		}
		text = header + "\n" + strings.Repeat(row, records)
		b.Run(string(f), func(b *testing.B) {
			for b.Loop() {
				r := format.NewReader(strings.NewReader(text))
				for range records {
					if _, err := r.Read(); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*records), "ns/record")
		})
	}
}
