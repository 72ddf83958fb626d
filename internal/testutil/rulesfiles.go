package testutil

import (
	"os"
	"path/filepath"
	"testing"
)

// RulesFiles returns the text of each file in a folder of rules, by the file's name.
func RulesFiles(t testing.TB, folder string) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(folder, "*.json"))
	if len(paths) == 0 {
		t.Fatalf("%s has no rules files", folder)
	}
	files := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[filepath.Base(path)] = string(text)
	}
	return files
}
