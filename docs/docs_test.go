// Package docs_test holds the manual to the code.
package docs_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/seabattle/seabattle"
)

var project = os.DirFS("..")

// files returns the text of each file with an extension, by path.
func files(t *testing.T, extension string) map[string]string {
	texts := map[string]string{}
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Ext(name) != extension {
			return err
		}
		data, err := fs.ReadFile(project, name)
		texts[name] = string(data)
		return err
	})
	if err != nil || len(texts) == 0 {
		t.Fatalf("no %s files: %v", extension, err)
	}
	return texts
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
	var sources strings.Builder
	for _, code := range files(t, ".go") {
		sources.WriteString(unindented(code))
	}
	for name, page := range files(t, ".md") {
		for _, block := range blocks(page, "go") {
			if !strings.Contains(sources.String(), unindented(block)) {
				t.Errorf("%s: no Go file has these lines:\n%s", name, block)
			}
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#:\s]+)(#[^)]*)?\)`)
	pages := files(t, ".md")
	for name, page := range pages {
		for _, match := range link.FindAllStringSubmatch(regexp.MustCompile("(?s)```.*?```").ReplaceAllString(page, ""), -1) {
			if _, err := fs.Stat(project, path.Join(path.Dir(name), match[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
		if path.Dir(name) == "docs" && !strings.Contains(pages["README.md"], "("+name+")") {
			t.Errorf("the README does not list %s", name)
		}
	}
}

func TestTheSampleFilesLoad(t *testing.T) {
	samples := blocks(files(t, ".md")["docs/formats.md"], "json")
	if _, err := seabattle.LoadVariant(strings.NewReader(samples[0])); err != nil {
		t.Error(err)
	}
	if _, err := seabattle.Load(strings.NewReader(samples[1])); err != nil {
		t.Error(err)
	}
}
