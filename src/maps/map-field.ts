import { contentField } from '../platform/storage/content-field.ts';
import { readMap } from './grid.ts';

export const mapField = contentField('map', readMap);
