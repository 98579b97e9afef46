// Package openapi derives the API's OpenAPI document from its routes and their types.
package openapi

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"maps"
	"reflect"
	"strings"

	"github.com/sudoku/sudoku/internal/ops"
	"github.com/sudoku/sudoku/internal/web/api"
)

// files has the document without its routes, and the schemas that are written by
// hand. A schema whose key is a Go type, such as explain.Step, stands for that type.
//
//go:embed frame.json schemas
var files embed.FS

type object = map[string]any

// Document returns the document as JSON.
func Document() []byte {
	document := read("frame.json")
	c := readComponents()
	document["components"].(object)["schemas"] = c.schemas
	for _, name := range api.Routes() {
		document["paths"].(object)["/"+name] = object{"post": c.operation(api.Describe(name))}
	}
	var text bytes.Buffer
	_ = json.Indent(&text, ops.MustMarshal(document), "", "  ") // it is valid
	return append(text.Bytes(), '\n')
}

func read(path string) (value object) {
	text, err := files.ReadFile(path)
	if err := cmp.Or(err, json.Unmarshal(text, &value)); err != nil {
		panic(err) // the files are compiled in
	}
	return value
}

func (c *components) operation(route api.Route) object {
	name := capitalised(route.Name)
	request := object{
		"schema":  c.add(name+"Request", c.request(reflect.ValueOf(route.Defaults()).Elem())),
		"example": json.RawMessage(route.Example),
	}
	content := object{}
	for _, mediaType := range route.Files {
		content[mediaType] = object{}
	}
	if route.Answer != nil {
		answer := c.add(name+"Answer", c.answer(route))
		if route.HasList {
			list := closed(object{
				"results": object{"type": "array", "items": answer},
				"message": object{"type": "string", "description": "Why there are fewer than were asked for."},
			}, "results")
			answer = object{"oneOf": []object{answer, c.add(name+"Results", list)}}
		}
		content[api.TypeJSON] = object{"schema": answer}
	}
	return object{
		"operationId": route.Name,
		"summary":     route.Summary,
		"requestBody": object{"required": true, "content": object{api.TypeJSON: request}},
		"responses": object{
			"200":     object{"description": "The answer.", "content": content},
			"503":     object{"$ref": "#/components/responses/Busy"},
			"default": object{"$ref": "#/components/responses/Refusal"},
		},
	}
}

// request describes a request by its defaults. Any field may be left out.
func (c *components) request(defaults reflect.Value) object {
	properties, _ := c.fields(defaults.Type())
	for _, f := range ops.FieldsOf(defaults.Type()) {
		value := defaults.FieldByIndex(f.Index)
		if _, isRandom := value.Interface().(ops.Seed); !isRandom && !value.IsZero() {
			properties[f.Key].(object)["default"] = value.Interface()
		}
	}
	return closed(properties)
}

// answer describes an answer, which may be one that ops.AppendJSON writes.
func (c *components) answer(route api.Route) object {
	own, required := c.fields(reflect.TypeOf(route.Answer))
	if _, ok := route.Answer.(ops.Answer); !ok {
		return closed(own, required...)
	}
	properties := object{
		"puzzle":  object{"type": []string{"string", "null"}, "description": "On one line; null if it is unreadable."},
		"message": object{"type": "string", "description": "What is wrong, in words."},
		"warning": object{"type": "string", "description": "Something in the input that was passed over."},
	}
	for key := range strings.FieldsSeq("box regions rules constraints alphabet candidates status solution title") {
		properties[key] = ref(capitalised(key))
	}
	if route.Statuses != nil {
		properties["status"] = object{"type": "string", "enum": route.Statuses}
	}
	maps.Copy(properties, own)
	return closed(properties, "puzzle", "status", "solution") // a failure has none of its own fields
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
