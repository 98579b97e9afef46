package parquet

import (
	"errors"
	"slices"

	"github.com/parquet-go/parquet-go/deprecated"
	meta "github.com/parquet-go/parquet-go/format"
)

// A column of a table is a tree, since it may hold lists and structs. Only its leaves are
// stored, each as a series of entries. An entry has a definition level, which counts the
// optional and repeated nodes above it that are present; a repetition level, which says
// which list it continues, or 0 at a new row; and a value if all of them are present.

// maxDepth keeps the levels within a byte.
const maxDepth = 100

// schema is the columns of a file.
type schema struct {
	elements []meta.SchemaElement // the root and then each node, depth first
	notes    []meta.KeyValue      // left by the program that wrote the file
	columns  []*node
	leaves   []*node
}

type node struct {
	*meta.SchemaElement
	path       []string
	children   []*node
	first, end int  // its leaves
	def, rep   byte // its levels

	// isWrapper marks a group that is there only to hold a list, or its elements.
	isWrapper bool
}

var errSchema = errors.New("its schema is not whole")

func newSchema(elements []meta.SchemaElement, notes []meta.KeyValue) (*schema, error) {
	if len(elements) == 0 {
		return nil, errSchema
	}
	s, root := &schema{elements: elements, notes: notes}, &node{SchemaElement: &elements[0]}
	if rest, ok := s.grow(root, elements[1:]); !ok || len(rest) > 0 {
		return nil, errSchema
	}
	s.columns = root.children
	return s, nil
}

// grow takes a group's children from some elements, and returns the rest.
func (s *schema) grow(group *node, elements []meta.SchemaElement) (rest []meta.SchemaElement, ok bool) {
	for range group.NumChildren.V {
		if len(elements) == 0 || len(group.path) == maxDepth {
			return nil, false
		}
		n := group.newChild(&elements[0])
		n.first, elements = len(s.leaves), elements[1:]
		if n.Type.Valid {
			s.leaves, ok = append(s.leaves, n), true
		} else {
			elements, ok = s.grow(n, elements)
		}
		if !ok {
			return nil, false
		}
		n.end = len(s.leaves)
	}
	return elements, len(group.children) > 0
}

func (n *node) newChild(element *meta.SchemaElement) *node {
	child := &node{SchemaElement: element, path: append(slices.Clip(n.path), element.Name), def: n.def, rep: n.rep}
	if element.RepetitionType.V != meta.Required {
		child.def++
	}
	if child.isRepeated() {
		child.rep++
	}
	child.isWrapper = child.NumChildren.V == 1 && (child.isList() || n.isList() && child.isRepeated())
	n.children = append(n.children, child)
	return child
}

func (n *node) isRepeated() bool { return n.RepetitionType.V == meta.Repeated }

// isList is true of a map too, which is a list of keys and values.
func (n *node) isList() bool {
	switch n.logicalType().(type) {
	case *meta.ListType, *meta.MapType:
		return true
	}
	return false
}

// width returns the bytes in one of a leaf's values, or 0 if each has its own length. A
// boolean takes a byte here, and a bit in the file.
func (n *node) width() int {
	switch n.Type.V {
	case meta.Boolean:
		return 1
	case meta.Int32, meta.Float:
		return 4
	case meta.Int64, meta.Double:
		return 8
	case meta.Int96:
		return 12
	case meta.FixedLenByteArray:
		return int(n.TypeLength.V)
	}
	return 0
}

// logicalType says what the values mean, or is nil. Some writers give only the older
// converted type.
func (n *node) logicalType() meta.LogicalTypeValue {
	if n.LogicalType.Value != nil || !n.ConvertedType.Valid {
		return n.LogicalType.Value
	}
	millis, micros := meta.TimeUnit{Value: &meta.MilliSeconds{}}, meta.TimeUnit{Value: &meta.MicroSeconds{}}
	switch converted := n.ConvertedType.V; converted {
	case deprecated.List:
		return &meta.ListType{}
	case deprecated.Map:
		return &meta.MapType{}
	case deprecated.Json:
		return &meta.JsonType{}
	case deprecated.Decimal:
		return &meta.DecimalType{Scale: n.Scale.V}
	case deprecated.Date:
		return &meta.DateType{}
	case deprecated.TimeMillis:
		return &meta.TimeType{Unit: millis}
	case deprecated.TimeMicros:
		return &meta.TimeType{Unit: micros}
	case deprecated.TimestampMillis:
		return &meta.TimestampType{Unit: millis, IsAdjustedToUTC: true}
	case deprecated.TimestampMicros:
		return &meta.TimestampType{Unit: micros, IsAdjustedToUTC: true}
	case deprecated.Uint8, deprecated.Uint16, deprecated.Uint32, deprecated.Uint64:
		return &meta.IntType{BitWidth: 8 << (converted - deprecated.Uint8)}
	case deprecated.Int8, deprecated.Int16, deprecated.Int32, deprecated.Int64:
		return &meta.IntType{BitWidth: 8 << (converted - deprecated.Int8), IsSigned: true}
	}
	return nil
}

// isInteger reports whether a leaf holds plain whole numbers, and not dates or the like.
func (n *node) isInteger() bool {
	switch n.logicalType().(type) {
	case nil, *meta.IntType:
		return n.Type.V == meta.Int32 || n.Type.V == meta.Int64
	}
	return false
}
