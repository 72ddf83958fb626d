// Package browsertest plays the web example in headless Chromium. It is a
// module of its own, so that the browser driver stays out of users' go.sum.
package browsertest
