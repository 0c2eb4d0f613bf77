package gradebook

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"clew/maze/class/marks"
	"clew/maze/class/submission"
	"clew/maze/textfile/textfiletest"
)

func rowOf(platform submission.Platform, name, id string, passed int, comment string) marks.Row {
	r := marks.Row{Submission: submission.Submission{Platform: platform, Name: name, ID: id}, Review: marks.Review{Comment: comment}}
	r.Mark = &marks.Mark{Parts: []marks.Part{{Weight: 1, Passed: passed, Total: 24}}}
	if passed < 0 {
		r.Mark = &marks.Mark{Reason: "It is empty."}
	}
	return r
}

func classOn(platform submission.Platform) []marks.Row {
	return []marks.Row{
		rowOf(platform, "Ada", "12", 24, ""), rowOf(platform, "Bo", "123", 3, "=Très <bien>"), rowOf(platform, "Cy", "5", -1, ""),
		rowOf(platform, "Di", "6", 24, ""), rowOf(platform, "Gone", "99", 24, ""), rowOf("", "Flo Jo", "", 12, ""),
	}
}

// In these sheets, {before|after} is what filling changes.
var sheets = map[string]string{
	"Moodle": `Identifier,"Full name","ID number",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 12","Ada L",100,"Submitted, late",{|20.00},20.00,Yes,"Monday, 5 October 2026, 9:15 AM",-,"Keep ""this"",
please"
"Participant 123",=Bo,100,Submitted,{7.00|2.50},20.00,Yes,-,-,{Seen.|Seen.<br>&#61;Très &#60;bien&#62;}
"Participant 5",Cy,100,Submitted,1.00,20.00,Yes,-,-,
"Participant 6",Di,100,Submitted,,20.00,No,-,-,
"Participant 7",Gone,100,"No submission",,20.00,Yes,-,-,
"Participant 8","Flo Jo",100,"No submission",{|10.00},20.00,Yes,-,-,
`,
	"Moodle, German": `ID,"Vollständiger Name",Matrikelnummer,Status,Bewertung,Bestwertung,"Bewertung kann geändert werden","Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)","Feedback als Kommentar"
Teilnehmer/in12,Ada,1,Abgegeben,{|"1000,00"},"1.000,00",Ja,-,-,
Teilnehmer/in123,Bo,2,Abgegeben,{""|"125,00"},"1.000,00",Ja,-,-,{|&#61;Très &#60;bien&#62;}
`,
	"Moodle, French, from a spreadsheet": `Notes du devoir;;;;;;;
;;;;;;;
Identifiant;Statut;Note;Note maximale;La note peut être modifiée;Dernière modification (travail remis);Dernière modification (note);Feedback par commentaires
Participant12;Remis, en retard, 1, 2;{|20,00};20;Oui;lundi 5 octobre 2026, 09:15;-;
Participant123;Remis;{|2,50};20;Oui;-;-;{|"&#61;Très &#60;bien&#62;"}
Participant77;Remis;12,5;20;Oui;-;-;`,
	"Moodle, Japanese, with no comments": `識別子,氏名,ステータス,評点,最大評点,評定を変更可能です,最終更新日時 (提出),最終更新日時 (評定)
参加者123,山田,提出済み,{|12.50},100.00,Yes,-,-
`,
	"Canvas": `Student,ID,SIS Login ID,Section,Quiz (7),Maze (81),Final Score (2026)
,,,,,Manual Posting,
    Points Possible,,,,5.00,10.00,(read only)
"L, Ada",12,al,One,5.00,{|10.00},50.00
"=""Bo""",123,bo,One,,{0.00|1.25},
Di,6,di,One,,EX,
"Jo, Flo",8,fj,One,,{|5.00},
"Student, Test",9,x,One,,,
`,
	"Canvas, semicolons": `LastName;FirstName;ID;Section;Maze (81)
    Points Possible;;;;12,50
L;Ada;12;One, Two;{|12,50}
Jo;Flo;8;One;{|6,25}
`,
}

func beforeAndAfter(sheet string) (before, after string) {
	for piece := range strings.SplitSeq(sheet, "}") {
		same, change, _ := strings.Cut(piece, "{")
		was, now, _ := strings.Cut(change, "|")
		before, after = before+same+was, after+same+now
	}
	return before, after
}

func fill(file []byte, column string) (Filled, error) {
	b, err := Read(file)
	if err != nil {
		return Filled{}, err
	}
	if b.Platform == submission.Moodle {
		column = ""
	}
	return b.Fill(column, classOn(b.Platform))
}

func TestOnlyGradesAndCommentsChange(t *testing.T) {
	for name, sheet := range sheets {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			before, after := beforeAndAfter(strings.ReplaceAll(sheet, "\n", lineEnd))
			for encoding, file := range textfiletest.Encodings(before) {
				want := textfiletest.Encodings(after)[encoding]
				once, err := fill(file, "maze")
				twice, _ := fill(once.File, "Maze (81)")
				if err != nil || !bytes.Equal(once.File, want) || !bytes.Equal(twice.File, want) {
					t.Fatalf("%s, in %s: %v\n%s\nand again:\n%s", name, encoding, err, once.File, twice.File)
				}
			}
		}
	}
}

func TestAnOlderEncodingStays(t *testing.T) {
	before, after := beforeAndAfter("Identifier,Full name,Grade,Maximum grade,Feedback comments\nParticipant 123,Zo\xeb,{|1.00},8,{|&#61;Tr&#232;s &#60;bien&#62;}\n")
	if got, err := fill([]byte(before), ""); err != nil || string(got.File) != after {
		t.Errorf("%q, %v", got.File, err)
	}
}

func TestWhoDidNotMatch(t *testing.T) {
	for name, want := range map[string][]List{
		"Moodle": {{notInSheet, []string{"Gone (99)"}}, {notHandedIn, []string{"Gone (7)"}}, {noMark, []string{"Cy (5)"}},
			{locked, []string{"Di (6)"}}, {replaced, []string{"=Bo (123)"}}, {matchedByName, []string{"Flo Jo (8)"}}},
		"Canvas": {{notInSheet, []string{"Cy (5)", "Gone (99)"}}, {notHandedIn, []string{"Student, Test (9)"}}, {locked, []string{"Di (6)"}},
			{replaced, []string{`="Bo" (123)`}}, {matchedByName, []string{"Jo, Flo (8)"}}, {noComment, []string{`="Bo" (123)`}}},
	} {
		before, _ := beforeAndAfter(sheets[name])
		if got, _ := fill([]byte(before), "Maze"); fmt.Sprint(got.Lists) != fmt.Sprint(want) || got.Marks != 3 {
			t.Errorf("%s: %d marks, and %q", name, got.Marks, got.Lists)
		}
	}
}

func TestNamesakesAndOtherPlatformsGetNoGrade(t *testing.T) {
	const sheet = "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Li Wei,,10\nParticipant 2,Li Wei,,10\nParticipant 3,Jo,,10\n"
	b, _ := Read([]byte(sheet))
	got, err := b.Fill("", []marks.Row{rowOf("", "Li Wei", "", 24, ""), rowOf("", "Jo", "", 24, ""), rowOf("", "jo", "", 0, ""), rowOf(submission.Canvas, "x", "1", 24, "")})
	if err != nil || string(got.File) != sheet || len(got.Lists[0].Names) != 4 {
		t.Errorf("%s%v, %v", got.File, got.Lists, err)
	}
}

func TestASheetThatIsNotUnderstoodNamesItsColumn(t *testing.T) {
	const canvas = "Student,ID,Section,Maze (1)\n"
	for sheet, cause := range map[string]string{
		"\n,,\n":                       "empty",
		"PK\x03\x04":                   "workbook",
		"Name,Mark,Note\nAda,3,x\n":    "no column “Identifier”",
		"Identifier,Full name,Grade\n": "no students in the column “Identifier”",
		"Identifier,Full name,Grade\nParticipant 1,Ada,\n":                                 "no column “Maximum grade”",
		"Identifier,Full name,Maximum grade\nParticipant 1,Ada,10\n":                       "no column “Grade”",
		"Identifier,Grade,Scale\nParticipant 1,,\"Fail\nPass\"\n":                          "“Scale”",
		"Identifier,Full name,Grade,Maximum grade\nAda,Ada,,10\n":                          "line 2 has “Ada” in the column “Identifier”",
		"Identifier,Grade,Maximum grade\nParticipant 1,,10\nParticipant 2,,20\n":           "line 3 has “20” in the column “Maximum grade”",
		"Identifier,Grade,Maximum grade\nParticipant 1,,ten\n":                             "line 2 has “ten” in the column “Maximum grade”",
		"ID,Status,Bewertung,Bestwertung,Änderbar\nT1,a,,?,Ja\nT2,a,,9,Ja\nT3,a,,9,Ja\n":   "line 2 has “?” in the column “Bestwertung”",
		"Identifier,Grade,Maximum grade\nParticipant 1,,\"1,000\"\n":                       "“1,000” as the maximum",
		"Identifier,Grade,Maximum grade,Feedback comments\nParticipant 1,,10":              "line 2 ends before the column “Feedback comments”",
		"ID,Name,Status,Bestwertung,Änderbar\nTeilnehmer/in1,Ada,Abgegeben,\"10,00\",Ja\n": "just after the column “Grade”",
		"Student,Section,Maze (1)\nAda,One,\n":                                             "no column “ID”",
		"Student,ID,Section\nPoints Possible,,\nAda,1,One\n":                               "no assignment's column",
		canvas + "Ada,1,One,\n":                                   "“Points Possible” above the students, to give the maximum of the column “Maze (1)”",
		canvas + "Points Possible,,,0\nAda,1,One,\n":              "“0” as the maximum of the column “Maze (1)”",
		canvas + "Points Possible,,,5\nAda,1.2E+11,One,\n":        "line 3 has “1.2E+11” in the column “ID”",
		"Student,ID,A (1),B (2)\nPoints Possible,,5,5\nAda,1,,\n": "choose the column: “A (1)” or “B (2)”",
	} {
		if _, err := fill([]byte(sheet), ""); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, want %q", sheet, err, cause)
		}
	}
}

func TestAHalfIsRoundedUp(t *testing.T) {
	if got := (scale{15, "."}).write(55.5); got != "8.33" {
		t.Errorf("55.5%% of 15 is %s", got)
	}
}
