package main

import "testing"

// TestTheEnginePassesVet is here so that it compiles the engine just as the site does, and only once.
func TestTheEnginePassesVet(t *testing.T) {
	t.Chdir("../..")
	if _, err := goForEngine("vet"); err != nil {
		t.Error(err)
	}
}
