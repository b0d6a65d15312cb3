import { contentField } from '../../platform/storage/content-field.ts';

/** An answer that is one text, and not a program. */
export const textAnswerField = contentField('answer', (stored) => (typeof stored === 'string' ? stored : ''));
