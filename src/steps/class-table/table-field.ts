import { contentField } from '../../platform/storage/content-field.ts';
import { readTable } from './model/read-table.ts';

export const tableField = contentField('answer', readTable);
