import { contentField } from '../../platform/storage/content-field.ts';
import { readDesign } from './model/read-design.ts';

export const designField = contentField('design', readDesign);
