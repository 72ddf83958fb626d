// Package docs_test holds the manual to the code.
package docs_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/seabattle/seabattle"
)

var project = os.DirFS("..")

// files returns the text of each file with an extension, by path.
func files(t *testing.T, tree fs.FS, extension string) map[string]string {
	texts := map[string]string{}
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Ext(name) != extension {
			return err
		}
		data, err := fs.ReadFile(tree, name)
		texts[name] = string(data)
		return err
	})
	if err != nil || len(texts) == 0 {
		t.Fatalf("no %s files: %v", extension, err)
	}
	return texts
}

// isPublished reports whether a tree is the module as "go get" downloads it.
// That has no .git, and leaves out each folder with a go.mod of its own.
func isPublished(t *testing.T, tree fs.FS) bool {
	if _, err := fs.Stat(tree, ".git"); err == nil {
		return false
	}
	for name := range files(t, tree, ".mod") {
		if strings.HasSuffix(name, "/go.mod") {
			return false
		}
	}
	return true
}

func needNestedModules(t *testing.T) {
	t.Helper()
	if isPublished(t, project) {
		t.Skip("the manual also covers nested modules, which the published module leaves out: test it in a clone")
	}
}

func TestOnlyThePublishedModuleSkipsChecks(t *testing.T) {
	for file, want := range map[string]bool{
		"examples/duel/main.go": true,
		"examples/chat/go.mod":  false,
		"any/new/go.mod":        false,
		".git/HEAD":             false,
		".git":                  false, // in a worktree it is a file
	} {
		if got := isPublished(t, fstest.MapFS{"go.mod": {}, file: {}}); got != want {
			t.Errorf("with %s: got %t, want %t", file, got, want)
		}
	}
}

func blocks(page, language string) (found []string) {
	for _, match := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```").FindAllStringSubmatch(page, -1) {
		found = append(found, match[1])
	}
	return found
}

func unindented(code string) string {
	return "\n" + regexp.MustCompile(`(?m)^[ \t]+`).ReplaceAllString(code, "")
}

func TestGoInTheDocsIsCopiedFromCompiledCode(t *testing.T) {
	needNestedModules(t)
	var sources strings.Builder
	for _, code := range files(t, project, ".go") {
		sources.WriteString(unindented(code))
	}
	for name, page := range files(t, project, ".md") {
		for _, block := range blocks(page, "go") {
			if !strings.Contains(sources.String(), unindented(block)) {
				t.Errorf("%s: no Go file has these lines:\n%s", name, block)
			}
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	needNestedModules(t)
	link := regexp.MustCompile(`\]\(([^)#:\s]+)(#[^)]*)?\)`)
	codeBlock := regexp.MustCompile("(?s)```.*?```")
	for name, page := range files(t, project, ".md") {
		prose := codeBlock.ReplaceAllString(page, "")
		for _, match := range link.FindAllStringSubmatch(prose, -1) {
			if _, err := fs.Stat(project, path.Join(path.Dir(name), match[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	pages := files(t, project, ".md")
	for name := range pages {
		if path.Dir(name) == "docs" && !strings.Contains(pages["README.md"], "("+name+")") {
			t.Errorf("the README does not list %s", name)
		}
	}
}

func TestTheSampleNotationIsReadAndWrittenAsShown(t *testing.T) {
	sample := strings.TrimSpace(blocks(files(t, project, ".md")["docs/notation.md"], "text")[0])
	game, err := seabattle.ParseGame(sample)
	if err != nil || game.Notation() != sample {
		t.Errorf("got %v and\n%s", err, game.Notation())
	}
}

func TestTheSampleFilesLoad(t *testing.T) {
	samples := blocks(files(t, project, ".md")["docs/formats.md"], "json")
	if _, err := seabattle.LoadVariant(strings.NewReader(samples[0])); err != nil {
		t.Error(err)
	}
	if _, err := seabattle.Load(strings.NewReader(samples[1])); err != nil {
		t.Error(err)
	}
}
