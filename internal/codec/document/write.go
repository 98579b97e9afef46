package document

import (
	"encoding/json"

	"github.com/sudoku/sudoku/internal/codec"
	"github.com/sudoku/sudoku/internal/codec/source"
)

func appendArray(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	return append(dst, rec.NestedList()+"\n"...), nil
}

func appendJSON(dst []byte, rec *codec.Record, _ int) ([]byte, error) {
	return append(AppendObject(dst, OwnFields(rec)), '\n'), nil
}

// OwnFields returns the members of the object that we write for a record.
func OwnFields(rec *codec.Record) []codec.Field {
	fields := make([]codec.Field, 0, len(codec.ColumnNames))
	for key, text := range rec.Parts {
		value := source.Value{Text: text}
		if key == codec.CluesName {
			list, _ := json.Marshal(rec.Clues()) // every clue has a JSON form
			value = source.Value{Type: source.JSON, Text: string(list)}
		}
		fields = append(fields, codec.Field{Name: key, Value: value})
	}
	for i, text := range rec.Columns() {
		if i > 0 && text != "" {
			fields = append(fields, codec.Field{Name: codec.ColumnNames[i], Value: source.Value{Text: text}})
		}
	}
	return fields
}

// AppendObject appends some fields as an object.
func AppendObject(dst []byte, fields []codec.Field) []byte {
	dst = append(dst, '{')
	for i, f := range fields {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = f.AppendJSON(append(source.AppendQuoted(dst, f.Name), ':'))
	}
	return append(dst, '}')
}

// Value is the origin of a record in a document, which can be written again as it came.
type Value interface{ AppendJSON(dst []byte) []byte }
