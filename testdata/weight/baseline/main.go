// Command baseline uses the standard packages that any game needs, to compare sizes with.
package main

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
)

func main() {
	data, err := json.Marshal(rand.Text())
	var text string
	if err == nil {
		err = json.Unmarshal(data, &text)
	}
	fmt.Println(text, err)
}
