import type { Content } from '../../../platform/storage/work.ts';
import { contentField } from '../../../platform/storage/content-field.ts';

const hasTable = contentField(
  'answer',
  (stored) => typeof stored === 'object' && stored !== null && 'classes' in stored,
);

/** A program with a class table is a project in pseudo-code. */
export function isClassProject(content: Content): boolean {
  return hasTable.read(content);
}
