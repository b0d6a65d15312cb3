import type { Content } from '../../../platform/storage/work.ts';

/** A program with a class table is a project in pseudo-code. */
export function isClassProject({ answer }: Content): boolean {
  return typeof answer === 'object' && answer !== null && 'classes' in answer;
}
