package viewer

// mapList converts each item of a list. The result is never nil, which JSON would write as null.
func mapList[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// nonNil returns a copy of a list that is never nil.
func nonNil[T any](list []T) []T { return append([]T{}, list...) }

// lastOf returns at most count items from the end of a list.
func lastOf[T any](list []T, count int) []T { return list[max(0, len(list)-count):] }
