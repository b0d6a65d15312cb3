import { gradableAssignments } from '../assignments/gradable.ts';
import { examGradables } from '../exams/gradables.ts';
import type { GradableSource } from './gradable.ts';

export const GRADABLE_SOURCES: readonly GradableSource[] = [gradableAssignments, examGradables];
