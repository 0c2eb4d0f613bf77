package classlist

import (
	"slices"
	"strings"
	"testing"

	"clew/maze/textfile/textfiletest"
)

func namesIn(text string) ([]string, error) {
	list, err := Read(text)
	if err != nil {
		return nil, err
	}
	return list.Names()
}

func TestListsAsTheyAreTypedOrPasted(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "",
		" \n,":                              "",
		"\ufeffAna\r\n\r\n  Ben  Ode \r\n":  "Ana|Ben Ode",
		"Ana\rBen\r":                        "Ana|Ben",
		"Ana,\nBen;\nCara":                  "Ana|Ben|Cara",
		"1\n2\n3":                           "1|2|3",
		"Student 1\nStudent 2":              "Student 1|Student 2",
		"Ana, Ben，明、Dev\n":                  "Ana|Ben|明|Dev",
		"Ana, Ben,\nCara, Dev":              "Ana|Ben|Cara|Dev",
		"Ana, Ben,\nCara, Dev,":             "Ana|Ben|Cara|Dev",
		"Ana,Ben,\nCara,Dev":                "Ana|Ben|Cara|Dev",
		"Ana, Ben, Cara\nDev, Eli, Fay":     "Ana|Ben|Cara|Dev|Eli|Fay",
		"Ana Lee\tBen\tCara\n":              "Ana Lee|Ben|Cara",
		"Ana\tLee\nBen\tOde\t\n":            "Ana Lee|Ben Ode",
		"Lee, Ana\nOde, Ben\nCara":          "Lee, Ana|Ode, Ben|Cara",
		"Lee, Ana; Ode, Ben":                "Lee, Ana|Ode, Ben",
		`"Lee, Ana", "Ode, Ben"`:            "Lee, Ana|Ode, Ben",
		"\"Lee, Ana\",\nOde, Ben":           "Lee, Ana|Ode, Ben",
		"\"Ana\",\"Lee\"\n\"Ben\",\"Ode\"":  "Ana Lee|Ben Ode",
		"Ana,Lee,\nBen,Ode,":                "Ana Lee|Ben Ode",
		"Robert \"Bob\"\nAna":               `Robert "Bob"|Ana`,
		`"Lee, Ana", Robert "Bob"`:          `Lee, Ana|Robert "Bob"`,
		"\"Bob\" Fox\n\"Lee, Ana\"":         `"Bob" Fox|Lee, Ana`,
		"\"Robert \"\"Bob\"\"\"\nAna":       `Robert "Bob"|Ana`,
		"\"Ana\nBen":                        `"Ana|Ben`,
		"17\tAna\t4B\ta@b.example\n18\tBen": "Ana|Ben",
		"```\nName, Surname\nAna\tMay, Lee\nBen, Ode\n```":   "Ana May Lee|Ben Ode",
		"Name\nLee, Ana\nBen":                                "Lee, Ana|Ben",
		"Year 4\n\nID;Note;Name\n1;\"a\nb\";Ana\n;;\n2;;Ben": "Ana|Ben",
		"First name\tHouse\tLast_Name\nAna\t\tLee":           "Ana Lee",
	} {
		names, err := namesIn(text)
		if got := strings.Join(names, "|"); err != nil || got != want {
			t.Errorf("%q gives %q, %v, want %q", text, got, err, want)
		}
	}
}

func TestAGuessCanBeOverruled(t *testing.T) {
	for text, want := range map[string]string{"Ana, Ben\nCara, Dev": "Ana|Ben|Cara|Dev", "Ana\tLee": "Ana Lee"} {
		list, _ := Read(text)
		list.PersonPerLine = !list.PersonPerLine
		if names, _ := list.Names(); !list.IsAmbiguous || strings.Join(names, "|") != want {
			t.Errorf("%q gives %q", text, names)
		}
	}
	if list, _ := Read("Ana,\nBen"); list.IsAmbiguous {
		t.Error("a plain list needs no choice")
	}
}

func TestLimitsNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("A\n", 101):     "at most 100 names",
		strings.Repeat("A name ", 20):  "a line of its own",
		strings.Repeat("A\n", 200_000): "too long",
	} {
		if _, err := namesIn(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAListInAnyEncoding(t *testing.T) {
	for encoding, file := range textfiletest.Encodings("Zoë\r\n明\r\n") {
		if names, err := namesIn(string(file)); err != nil || !slices.Equal(names, []string{"Zoë", "明"}) {
			t.Errorf("%s: %q, %v", encoding, names, err)
		}
	}
}
