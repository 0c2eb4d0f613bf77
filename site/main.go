// Command site builds dist/ and, with -serve, serves it. Run it through build.sh.
package main

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"

	"clew/site/pack"
)

func main() {
	port := flag.String("serve", "", "after building, serve the site on this `port` of 127.0.0.1")
	dev := flag.Bool("dev", false, "with -serve, leave dist/ alone, and build again on every reload")
	flag.Parse()
	var err error
	switch {
	case *port == "":
		err = build()
	case *dev:
		err = serve("dev", *port, devSite)
	default:
		err = serve("serve", *port, releasedSite)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "build.sh:", err)
		os.Exit(1)
	}
}

func build() error {
	app, err := pack.Compile(".")
	if err != nil {
		return err
	}
	release, err := app.Pack()
	if err != nil {
		return err
	}
	if err := release.Write("dist"); err != nil {
		return err
	}
	fmt.Print(release.Sizes())
	return nil
}

func releasedSite() (http.Handler, error) {
	return http.FileServer(http.Dir(filepath.Join("dist", "site"))), build()
}

func devSite() (http.Handler, error) {
	server, err := pack.NewDevServer(".")
	if err != nil {
		return nil, err
	}
	// A fault in the source is no reason to stop: the page shows it until it is mended.
	if err := server.Build(); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	return server, nil
}

// serve takes the port first, so that one in use is reported without a wait for the build.
func serve(command, port string, makeSite func() (http.Handler, error)) error {
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return fmt.Errorf("the port must be a number from 0 to 65535, not %q", port)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+port)
	if err != nil {
		return fmt.Errorf("%w\nTry another port: ./build.sh %s 8082", err, command)
	}
	site, err := makeSite()
	if err != nil {
		return err
	}
	fmt.Printf("Clew is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	return http.Serve(listener, site)
}
