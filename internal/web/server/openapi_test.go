package server

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/web/api"
)

// schema is the part of JSON Schema that the document uses.
type schema struct {
	Ref                  string `json:"$ref"`
	Type                 any
	Enum                 []any
	Pattern              string
	Required             []string
	Properties           map[string]*schema
	AdditionalProperties json.RawMessage
	Items                *schema
	OneOf                []*schema
}

type content map[string]struct {
	Schema  *schema
	Example json.RawMessage
}

type operation struct {
	RequestBody struct{ Content content }
	Responses   map[string]struct{ Content content }
}

type document struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

func readDocument(t *testing.T) *document {
	d := new(document)
	if err := json.Unmarshal([]byte(local("GET", apiPath+"openapi.json", "").body), d); err != nil {
		t.Fatal(err)
	}
	return d
}

func (d *document) resolve(s *schema) *schema {
	if s.Ref != "" {
		return d.Components.Schemas[strings.TrimPrefix(s.Ref, "#/components/schemas/")]
	}
	return s
}

func typeNames(value any) []string {
	switch v := value.(type) {
	case nil:
		return []string{"null"}
	case bool:
		return []string{"boolean"}
	case string:
		return []string{"string"}
	case []any:
		return []string{"array"}
	case float64:
		if v == math.Trunc(v) {
			return []string{"number", "integer"}
		}
		return []string{"number"}
	}
	return []string{"object"}
}

func (d *document) validate(s *schema, value any) error {
	if s = d.resolve(s); s.OneOf != nil {
		first, second := d.validate(s.OneOf[0], value), d.validate(s.OneOf[1], value)
		if (first == nil) == (second == nil) {
			return fmt.Errorf("not one of two forms: %v; %v", first, second)
		}
		return nil
	}
	text, _ := value.(string)
	switch {
	case !slices.ContainsFunc(typeNames(value), func(name string) bool {
		return strings.Contains(fmt.Sprint(s.Type), name)
	}):
		return fmt.Errorf("%v is not %v", value, s.Type)
	case s.Enum != nil && !slices.Contains(s.Enum, value),
		s.Pattern != "" && !regexp.MustCompile(s.Pattern).MatchString(text):
		return fmt.Errorf("%v is not allowed", value)
	}
	items, _ := value.([]any)
	for i, item := range items {
		if err := d.validate(s.Items, item); err != nil {
			return fmt.Errorf("[%d] %w", i, err)
		}
	}
	fields, _ := value.(map[string]any)
	for _, name := range s.Required {
		if _, has := fields[name]; !has {
			return fmt.Errorf("%s is missing", name)
		}
	}
	for name, field := range fields {
		if property := s.Properties[name]; property != nil {
			if err := d.validate(property, field); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		} else if string(s.AdditionalProperties) == "false" {
			return fmt.Errorf("%s is not documented", name)
		}
	}
	return nil
}

func (d *document) validateText(s *schema, text string) error {
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return err
	}
	return d.validate(s, value)
}

func (d *document) exchange(t *testing.T, method, path, body string, status int) {
	t.Helper()
	op := d.Paths[path][strings.ToLower(method)]
	got := local(method, apiPath+path[1:], body)
	kind, _, _ := strings.Cut(got.header.Get("Content-Type"), ";")
	documented, isListed := op.Responses["200"].Content[kind]
	if status != 200 {
		documented.Schema, isListed = d.Components.Schemas["Error"], kind == api.TypeJSON
	} else if body != "" {
		if err := d.validateText(op.RequestBody.Content[api.TypeJSON].Schema, body); err != nil {
			t.Errorf("%s: the request %.200s: %v", path, body, err)
		}
	}
	if got.status != status || !isListed {
		t.Errorf("%s %.200s: %d %s %.200s", path, body, got.status, kind, got.body)
	} else if documented.Schema != nil {
		if err := d.validateText(documented.Schema, got.body); err != nil {
			t.Errorf("%s %.200s: %v", path, body, err)
		}
	}
}

func TestDocumentHasEveryRoute(t *testing.T) {
	d := readDocument(t)
	var posted []string
	for path, methods := range d.Paths {
		op, isPost := methods["post"]
		if !isPost {
			d.exchange(t, "GET", path, "", 200)
			continue
		}
		posted = append(posted, path[1:])
		request := op.RequestBody.Content[api.TypeJSON]
		d.exchange(t, "POST", path, string(request.Example), 200)
		d.exchange(t, "POST", path, `{"nonsense":1}`, 400)
	}
	if slices.Sort(posted); !slices.Equal(posted, slices.Sorted(slices.Values(api.Routes()))) {
		t.Errorf("the document has %v, and the routes are %v", posted, api.Routes())
	}
}

func TestAnswersFitTheDocument(t *testing.T) {
	d := readDocument(t)
	for _, puzzle := range []string{
		`"puzzle":"7....2.9..8..9...1...53.2..........5159...4626..........3.45...4...7..2..1.2....7","title":"Chains"`,
		`"puzzle":"44` + hard[2:] + `"`,
		`"puzzle":"................","box":"1x4","rules":"diagonal"`,
		`"puzzle":"W.....O..R.....D","alphabet":"WORD"`,
		`"puzzle":"1.....2.........","regions":"aaababbbcccdcddd"`,
	} {
		for _, route := range strings.Fields("solve count check rate explain hint convert inspect trace") {
			d.exchange(t, "POST", "/"+route, "{"+puzzle+"}", 200)
		}
	}
	d.exchange(t, "POST", "/solve", `{"puzzles":["`+hard+`","nonsense"]}`, 200)
	d.exchange(t, "POST", "/generate", `{"count":300,"size":4,"solved":true}`, 200)
	d.exchange(t, "POST", "/print", ordinary, 200)
	d.exchange(t, "POST", "/convert", `{"puzzle":"`+hard+`","to":"xlsx"}`, 200)
}
