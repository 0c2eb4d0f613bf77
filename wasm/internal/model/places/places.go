// Package places writes cells for the Start and Goal fields as sentences do. Links count
// floors from 0, but captions and sentences, and so the fields, count them from 1.
package places

import (
	"fmt"
	"strconv"
	"strings"

	"clew/maze/settings"
)

const onFloor = " on floor "

// ToField returns the value of a start or goal setting as its field shows it.
func ToField(setting string) string {
	return each(setting, func(place string, numbers []string) string {
		if len(numbers) < 3 {
			return place
		}
		floor, _ := strconv.Atoi(numbers[2])
		return fmt.Sprintf("%s,%s%s%d", numbers[0], numbers[1], onFloor, floor+1)
	})
}

// FromField is the reverse of [ToField]. It also takes "x,y,floor", and leaves other checks to the setting.
func FromField(k settings.Key, text string) (setting string, err error) {
	setting = each(strings.ReplaceAll(strings.ToLower(text), onFloor, ","), func(place string, numbers []string) string {
		if len(numbers) != 3 {
			return place
		}
		floor, _ := strconv.Atoi(strings.TrimSpace(numbers[2]))
		if floor < 1 {
			err = k.Refuse(text, "floors are counted from 1")
		}
		return fmt.Sprintf("%s,%s,%d", numbers[0], numbers[1], floor-1)
	})
	if _, malformed := (settings.Settings{}).Set(k, setting); malformed != nil && err == nil {
		err = k.Refuse(text, "it takes a cell such as 3,4 or 3,4 on floor 2, or a cell id")
	}
	return setting, err
}

func each(list string, convert func(place string, numbers []string) string) string {
	places := strings.Split(list, ";")
	for i, place := range places {
		places[i] = convert(place, strings.Split(place, ","))
	}
	return strings.Join(places, ";")
}
