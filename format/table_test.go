package format_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/format"
	"github.com/sudoku/sudoku/internal/codec/source"
)

func fieldsText(fields []format.Field) (text string) {
	for _, f := range fields {
		text += f.Name + "=" + string(f.AppendJSON(nil)) + " "
	}
	return text
}

// rewrite writes each record of a file as it came.
func rewrite(t *testing.T, text string, f format.Format, added ...format.Field) string {
	var file bytes.Buffer
	w := format.NewWriter(&file, f)
	for _, o := range readText(text) {
		if err := w.WriteRow(o.Record, added...); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestFieldsKeepTheirTypes(t *testing.T) {
	book := faultFile(t, "dates.xlsx")
	const want = `date="2024-03-01" ok=true share=0.07 `
	for name, text := range map[string]string{
		"the workbook": book, "a workbook": rewrite(t, book, format.XLSX), "JSON": rewrite(t, book, format.JSON),
	} {
		if got := fieldsText(readText(text)[0].OtherFields()); got != want {
			t.Errorf("%s has %s", name, got)
		}
	}
	if got := readText(rewrite(t, book, format.XLSX))[0].Fields()[0].Type; got != format.TimeField {
		t.Errorf("a date came back with the type %d", got)
	}
	object := `{"id":12345678901234567890,"text":" =1\r\n_x0041_\u0001","puzzle":"` + one + `"}`
	got := fieldsText(readText(rewrite(t, object, format.XLSX))[0].OtherFields())
	if want := `id="12345678901234567890" text=" =1\r\n_x0041_\u0001" `; got != want {
		t.Errorf("a workbook gave back %s", got)
	}
}

func TestRowsAreWrittenAsTheyCame(t *testing.T) {
	status := format.Field{Name: "status", Text: "ok"}
	items := []string{`{"id":1.50,"tags":{"a":[null,true]},"puzzle":` + nested(one, "0") + "}", `{"puzzle":null}`,
		`"` + two + `"`}
	for _, c := range []struct {
		text, want string
		format     format.Format
		added      []format.Field
	}{
		{"[" + strings.Join(items, ",") + "]", lines(items...), format.JSON, nil},
		{lines("Status;puzzle", "a,b;"+one, "-1;bad"),
			lines("Status,puzzle,status_2", `"a,b",`+one+",ok", "-1,bad,ok"), format.CSV, []format.Field{status}},
		{lines(one), lines(`{"puzzle":"` + one + `","status":"ok"}`), format.JSON, []format.Field{status}},
		{lines(`{"a":"=1","puzzle":"`+one+`"}`, `{"puzzle":"`+two+`","b":2}`),
			lines("a\tpuzzle", "'=1\t"+one, "\t"+two+"\t"+`"""b"": 2"`), format.TSV, nil},
	} {
		if got := rewrite(t, c.text, c.format, c.added...); got != c.want {
			t.Errorf("got\n%swant\n%s", got, c.want)
		}
	}
}

func TestWriterKeepsOtherFields(t *testing.T) {
	rec := readText(lines("id,quiz,state", "7,"+one+",new"))[0].Record
	for f, want := range map[format.Format]string{
		format.CSV:  lines("puzzle,solution,title,entries,marks,id,state", one+",,,,,7,new"),
		format.JSON: lines(`{"puzzle":"` + one + `","id":"7","state":"new"}`),
	} {
		var file bytes.Buffer
		w := format.NewWriter(&file, f)
		w.KeepFields = true
		if err := errors.Join(w.Write(rec), w.Close()); err != nil || file.String() != want {
			t.Errorf("got %v and\n%s", err, &file)
		}
	}
}

func TestWhatLiesAroundTheRecordsIsNoted(t *testing.T) {
	table := lines("id,puzzle", "1,"+one)
	for text, want := range map[string]string{
		lines(one, "", two): "line/", "# note\n" + lines(one): "line/the text on line 1",
		gzipped(table): "csv/", lines("Title", "x,y", "1,"+one): "csv/the text on line 1",
		lines("x,y", "1,"+one): "csv/",
		asWorkbook(table):      "xlsx/", faultFile(t, "with-notes.xlsx"): `xlsx/the sheet "`,
		`[{"puzzle":"` + one + `"}]`: "json/", faultFile(t, "wrapped.json"): "json/the lists or objects",
	} {
		c := source.New(strings.NewReader(text))
		drain(format.NewReader(c))
		got := c.Format + "/" + c.Rest
		if !strings.HasPrefix(got, want) || c.Rest != "" && strings.HasSuffix(want, "/") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
