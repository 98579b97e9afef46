package format_test

import (
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/format"
)

const (
	typed    = "rules=antiking,diagonal cage=6:r1c1,r1c2,r1c3 quad=1,2:r3c3,r3c4,r4c3,r4c4 thermo=r2c1,r3c1,r4c1"
	oneGiven = "1 . . .\n. . . .\n. . . .\n. . . .\n"
	asApart  = "error: apart from its clue"
)

// placesForTags puts tags in each place where a file may have them.
var placesForTags = []string{
	blank4 + " TAGS\n",
	"# TAGS\n. . . .\n. . . .\n. . . .\n. . . .\n",
	"TAGS\nr1 . . . .\nr2 . . . .\nr3 . . . .\nr4 . . . .\n",
	"puzzle,start\n\"" + blank4 + " TAGS\",r3c3\n",
	`{"puzzle": "` + blank4 + ` TAGS"}`,
}

func TestSpacesBesideTheJointsOfATagChangeNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	whole := readText(blank4 + " " + typed)[0].String()
	if strings.Count(whole, "=") != 4 {
		t.Fatalf("read as %s", whole)
	}
	for range 200 {
		spaced := regexp.MustCompile("[=:,]").ReplaceAllStringFunc(typed, func(joint string) string {
			return strings.Repeat(" ", random.IntN(2)) + joint + strings.Repeat(" ", random.IntN(3))
		})
		for _, place := range placesForTags {
			text := strings.Replace(place, "TAGS", spaced, 1)
			t.Run(text, func(t *testing.T) { checkOutcomes(t, readText(text), want(whole)) })
		}
	}
}

func TestWhatStandsLooseAfterATagIsReadOrRefused(t *testing.T) {
	for _, place := range placesForTags {
		checkOutcomes(t, readText(strings.Replace(place, "TAGS", "thermo=r1c1,r1c2 r1c3", 1)), want(asApart))
	}
	const asSplit, asMisnamed = "error: put that in quotes", `error: clues under "constraints"`
	object := func(clues string) string { return `{"puzzle": "` + blank4 + `", "clues": ` + clues + "}" }
	for text, outcome := range map[string]string{
		blank4 + " thermo=r1c1,r1c2\tr1c3":        asApart,
		blank4 + " thermo=r1c1,r1c2, r1x3":        `error: "r1x3" is not a cell`,
		blank4 + " thermo=r1c1,r1c2 # r1c3 first": blank4 + " thermo=r1c1,r1c2",
		blank4 + " rules=antiking, killer":        "error: killer",
		"2x2:1a2b3a4h antiking":                   "1.2..3.4........ rules=antiking",
		blank4 + " box = 1x4":                     blank4 + " box=1x4",
		"thermo=r1c1,r1c2,\nr1c3\n" + oneGiven:    asApart,
		"# rules=antiking diagonal\n" + blank4:    blank4 + " rules=antiking,diagonal",

		"puzzle,constraints\n" + blank4 + ",cage=3:r1c1,r1c2": asSplit,
		"puzzle,id\n" + blank4 + " cage=3:r1c1,r1c2,7":        asSplit,
		"puzzle,clues\n" + blank4 + ",odd=r1c1":               asMisnamed,
		"puzzle,clues\n" + blank4 + ",0":                      blank4,
		object(`[{"kind": "odd", "cells": ["r1c1"]}]`):        asMisnamed,
		"puzzle,game_type,x\n" + blank4 + ",X-Sudoku,1":       blank4 + " rules=diagonal",
		"puzzle,type,box,x\n" + blank4 + ",X,1 x 4,1":         blank4 + " box=1x4",
		object("[[0, 0, 1]]"):                                 blank4,
		`{"clues": "` + blank4 + `"}`:                         blank4,
	} {
		t.Run(text, func(t *testing.T) { checkOutcomes(t, readText(text), want(outcome)) })
	}
	checkOutcomes(t, readText(`{"clues": "`+one+`", "next": "`+two+`"}`), want(one, two))
}

func TestWhatMayBeARuleAndIsNotReadIsReported(t *testing.T) {
	for text, wantsWarning := range map[string]bool{
		blank4 + " cage 3 r1c1,r1c2":                                true,
		blank4 + " thermo=r1c1,r1c2 -> r1c3":                        true,
		"Cage 6: r1c1,r1c2,r1c3\n" + oneGiven:                       true,
		"# Rules: anti-knight\n" + oneGiven:                         true,
		"Windoku\n" + blank4:                                        true,
		oneGiven + "odd=r1c1\n\n" + oneGiven:                        true,
		blank4 + " .Shape~4x4.AntiKing":                             true,
		".Shape~4x4.AntiKing 2x2:1a2b3a4h":                          true,
		"Try .Shape~4x4.~R1C1_1 antiking":                           true,
		blank4 + " rules=antiking .Shape~4x4.AntiKing":              false,
		"puzzle,url\n" + blank4 + ",.Shape~4x4.Windoku":             true,
		`{"puzzle": "` + blank4 + `", "url": ".Shape~4x4.Windoku"}`: true,
		"puzzle,shape\n" + blank4 + ",AAABABBBCCCDCDDD":             true,
		"puzzle,shape\n" + blank4 + ",AABBAABBCCDDCCDD":             false,
		blank4 + " backdoor r1c2":                                   false,
		blank4 + " thermo=r1c1,r1c2 # start at r1c3":                false,
		"% Windoku\n# rules=windoku\n" + oneGiven:                   false,
		"# diagonal symmetry\n" + oneGiven:                          false,
		oneGiven + "\nodd=r1c1\n\n" + oneGiven:                      false,
		"odd=r1c1\n\n" + oneGiven:                                   false,
	} {
		reader, hasWarned := format.NewReader(strings.NewReader(text)), false
		reader.Warn = func(int, string) { hasWarned = true }
		var err error
		for err == nil {
			_, err = reader.Read()
		}
		if err != io.EOF || hasWarned != wantsWarning {
			t.Errorf("%q: warned %v, %v", text, hasWarned, err)
		}
	}
}

func TestASpaceInALineNeverLeavesASmallerPuzzle(t *testing.T) {
	noNines := strings.ReplaceAll(one, "9", ".")
	for at := 1; at < len(noNines); at++ {
		got := readText(noNines[:at] + " " + noNines[at:])
		if len(got) != 1 || got[0].Puzzle.Size() != 0 && got[0].String() != noNines {
			t.Errorf("with a space after %d cells: %s", at, listing(got))
		}
	}
}
