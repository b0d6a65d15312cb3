import type { TemplateResult } from 'lit';
import type { PackCover } from '../../packs/pack.ts';
import { ledPicture } from './led-picture.ts';
import { screenToRows, blankScreen } from '../../../sandbox/screen.ts';

export function packPicture({ picture }: Pick<PackCover, 'picture'>): TemplateResult {
  return ledPicture(picture ?? screenToRows(blankScreen()));
}
