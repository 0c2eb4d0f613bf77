/** Where a variable comes from. The same list is in inspection.go. */
export const KIND = { parameter: 0, local: 1, outer: 2, returned: 3 };
