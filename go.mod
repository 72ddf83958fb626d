module github.com/seabattle/seabattle

go 1.24.0

require (
	github.com/google/go-cmp v0.7.0
	pgregory.net/rapid v1.2.0
)

require golang.org/x/text v0.34.0
