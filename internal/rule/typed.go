package rule

import (
	"strconv"
	"strings"
)

// People type spaces into tags, as they do after any comma. What is left of such a tag is
// often a sound clue with fewer cells, and so another puzzle.

// joints part the name, the values and the cells of a tag.
const joints = "=:,"

// CloseUp takes the spaces from beside the joints of tags, as in "cage = 3: r1c1, r1c2".
// Other text stays as it is.
func CloseUp(text string) string {
	var closed strings.Builder
	start := 0 // of the last word in closed
	for text != "" {
		rest := strings.TrimLeft(text, " \t")
		end := strings.IndexAny(rest, " \t")
		if end < 0 {
			end = len(rest)
		}
		if !continuesTag(closed.String()[start:], rest[:end]) {
			closed.WriteString(text[:len(text)-len(rest)])
			start = closed.Len()
		}
		closed.WriteString(rest[:end])
		text = rest[end:]
	}
	return closed.String()
}

func continuesTag(tag, word string) bool {
	const longest = 1 << 13 // more than a tag with every cell of the largest grid
	if tag == "" || word == "" || len(tag) > longest {
		return false
	}
	if !strings.Contains(joints, tag[len(tag)-1:]) && !strings.Contains(joints, word[:1]) {
		return false
	}
	name, value, hasSign := strings.Cut(tag, "=")
	name = strings.ToLower(name[strings.LastIndexAny(name, `,;|"#`)+1:])
	kind := Find(name)
	isClue := kind != nil && !kind.IsExtra()
	switch item := firstItem(word); {
	case !hasSign:
		return word[0] == '=' && (isClue || name == "rules" || name == "box")
	case isClue:
		_, err := strconv.ParseInt(item, 10, 16)
		return item == "" || err == nil || StartsWithCell(item)
	case strings.Contains(word, "="):
		return false
	case name == "box":
		_, _, err := ParseBox(item)
		return value == "" && err == nil
	default:
		return name == "rules" && (item == "" || Find(item) != nil)
	}
}

func firstItem(word string) string {
	word = strings.TrimLeft(word, ":,;")
	if end := strings.IndexAny(word, `:,;"`); end >= 0 {
		return word[:end]
	}
	return word
}

// StartsWithCell reports whether a word starts with r, a number and a letter, as a list of
// cells does even if it has a slip.
func StartsWithCell(word string) bool {
	row, isNamed := strings.CutPrefix(strings.ToLower(firstItem(word)), "r")
	col := strings.TrimLeft(row, "0123456789")
	return isNamed && col != row && col != "" && 'a' <= col[0] && col[0] <= 'z' && !strings.Contains(col, "=")
}
