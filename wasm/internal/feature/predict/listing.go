package predict

import (
	"errors"
	"fmt"

	"clew/maze/words"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/model/storage"
)

// AnswersKind is the kind of item that stands for one student's answers to a test. Its text is their key in the library.
const AnswersKind = "answers"

const keyPrefix = "predict."

// A Listing keeps attempts on the library's list.
type Listing struct{ *library.Library }

// Store returns where attempts are kept.
func (l Listing) Store() storage.Store { return storage.Folder{Store: l.Library, Prefix: keyPrefix} }

// Answered lists an attempt that has just changed.
func (l Listing) Answered(a *Attempt) { l.KeepWork(workOf(keyPrefix+a.key(), a.HandIn)) }

func workOf(key string, h HandIn) library.Work {
	title := fmt.Sprintf("Answers of %s to a test on %s", h.Name, h.Exam.Algorithm.Title)
	return library.Work{ID: library.IDOf(AnswersKind, key), Kind: AnswersKind, Title: title, Text: key, Keys: []string{key}}
}

// Resume makes the answers under a key those that their test goes on with, and returns that test.
func (l Listing) Resume(key string) (*Exam, error) {
	h, readable := readAnswers(l.Get(key))
	if !readable {
		return nil, errors.New("those answers are damaged")
	}
	l.Store().Set(lastNameKey(h.Exam), h.Name)
	return h.Exam, nil
}

func readAnswers(text string) (h HandIn, readable bool) {
	h, isMine, err := readHandIn(text)
	return h, isMine && err == nil && h.Exam.Algorithm != nil
}

// Merge is a library.Merger. The other copy answers the questions that have no answer here.
func (l Listing) Merge(other storage.Store) (gained []string) {
	filled := 0
	for _, key := range other.Keys(keyPrefix + answersPrefix) {
		merged, readable := readAnswers(other.Get(key))
		mine, hasMine := readAnswers(l.Get(key))
		if !readable || !hasMine && l.Get(key) != "" {
			continue
		}
		for i, answer := range mine.Answers[:min(len(mine.Answers), len(merged.Answers))] {
			if answer != "" {
				merged.Answers[i] = answer
			} else if merged.Answers[i] != "" {
				filled++
			}
		}
		l.Set(key, merged.Text())
		if work := workOf(key, merged); !l.Has(work) {
			l.KeepWork(work)
		}
	}
	if filled == 0 {
		return nil
	}
	return []string{words.Count(filled, "answer to a test", "answers to tests")}
}
