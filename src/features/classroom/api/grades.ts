/** Grades for assignments and tests. */

export type GradableKind = 'assignment' | 'exam';
