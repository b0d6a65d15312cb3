/** The searches that a comparison runs side by side. */
export const COMPARED_SEARCHES = ['mine', 'best-first', 'a-star'] as const;
export type ComparedSearch = (typeof COMPARED_SEARCHES)[number];

/** The function of a program that is compared with them. */
export const SEARCH_NAME = 'CautaDrum';
