//go:build browsers

package otherbrowsers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"testing"
	"time"
)

// patience is for each single action; generous, since machines are slow.
const patience = 2 * time.Minute

type object = map[string]any

// A driver is the address of a WebDriver server, or of one of its sessions.
type driver string

// startDriver runs a WebDriver server until the test ends.
func startDriver(t *testing.T, program string) driver {
	t.Helper()
	// WebKitWebDriver cannot choose a port and report it.
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := listener.Addr().(*net.TCPAddr)
	listener.Close()

	server := exec.Command(program, fmt.Sprintf("--port=%d", address.Port))
	if err := server.Start(); err != nil {
		t.Fatalf("%v (./build.sh browsers says what to install)", err)
	}
	t.Cleanup(func() {
		server.Process.Kill()
		server.Wait()
	})
	d := driver("http://" + address.String())
	if err := retry(func() error { return d.send("GET", "/status", nil, nil) }); err != nil {
		t.Fatalf("%s did not start: %v", program, err)
	}
	return d
}

// send runs one command, and decodes its value into result unless that is nil.
func (d driver) send(method, path string, params object, result any) error {
	var body bytes.Buffer
	if params != nil {
		if err := json.NewEncoder(&body).Encode(params); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, string(d)+path, &body)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %.400s", path, reply.Value)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(reply.Value, result)
}

// retry returns nil once try does, or else its last error.
func retry(try func() error) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		if err := try(); err == nil || time.Now().After(deadline) {
			return err
		}
	}
}
