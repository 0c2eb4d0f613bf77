package test

import (
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

func TestTextIsQuestionedAndChecked(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=4&seed=1&step=end")
	paste := func(text string) { handOver(p, "paste", "", []byte(text)) }

	paste("Week 3\n#######\n#S ? G#\n#######\n\n####\n#SG#\n####\n")
	p.WaitText("Line 1 was left out: “Week 3”.")
	p.WaitText("The shortest route is 4 moves.")
	p.Axe()
	p.Choose(`[aria-label="“?” is"]`, "mud")
	p.WaitText("The cheapest route is 4 moves, and costs 8.")
	p.Choose(`[aria-label="“?” is"]`, "start")
	p.WaitText("The shortest route is 2 moves.")
	p.Choose(".file-card .field select", "1")
	p.WaitText("Tiles, 4×3")

	// One choice turns a maze inside out.
	paste("*X***\n*X*X*\n***X*\n")
	p.WaitText("The shortest route is 10 moves.")
	p.Click(".tile-legend summary")
	p.Choose(`[aria-label="“X” is"]`, "floor")
	p.Wait(`document.querySelector('[aria-label="“*” is"]').value === "wall"`)

	paste("B953\nC6D2\nD556\n\n0,0\n3,0\nSEE\n")
	p.WaitText("Move 3 of the file's route goes east from 1,1, into a wall.")
	p.WaitText("The shortest route is 5 moves.")
	p.ClickButton("Save")
	p.Click(`.format:has([value="hex"])`)
	p.ClickButton("Show the solution")
	if _, file := p.Download(func() { p.ClickButton("Save file") }); string(file) != "B953\nC6D2\nD556\n\n0,0\n3,0\nSENEE\n" {
		t.Errorf("saved as\n%s", file)
	}
	p.Call("load", "size=16&seed=1&step=end")
	p.Call("open", p.Save("maz"))
	if mazeOnPage(p).Start != 240 {
		t.Error("the .maz file does not start at the bottom left")
	}

	// The list comes before its map.
	paste("version 1\n" + strings.Repeat("0\troom.map\t4\t3\t1\t0\t3\t2\t2.82842712\n", 7) + "1\troom.map\t4\t3\t0\t2\t3\t2\t9\n")
	p.WaitText("Open that map to see them.")
	paste("type octile\nheight 3\nwidth 4\nmap\n@...\n....\n....\n")
	p.WaitText("6 of the 6 solved so far agree.")
	p.ClickButton("1,0 → 3,2")
	p.Wait(`Math.abs((await clew.state()).cost - 2.828) < 0.001`)
	p.ClickButton("Solve them all")
	p.WaitText("7 of 8 agree.")
	p.ClickButton("First that differs")
	p.WaitText("3.00 ✗")
	p.Axe()
	p.ClickButton("Move diagonally too, as this map intends")
	p.Wait(`!(await clew.state()).link.includes("diagonal")`)
}

func TestSmallDeviceIsAskedFirst(t *testing.T) {
	t.Parallel()
	p := bt.New(t).BeforeLoad(`Object.defineProperty(Navigator.prototype, "deviceMemory", {value: 1})`).Open("size=2048&step=end")
	p.WaitText("the browser may close the page")
	if link := p.State().Link; strings.Contains(link, "2048") {
		t.Errorf("it went ahead with %s", link)
	}
	p.ClickButton("Go ahead")
	p.ClickButton("Cancel") // the work has begun
}
