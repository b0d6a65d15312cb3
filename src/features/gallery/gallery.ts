import type { GalleryProgram } from './gallery-program.ts';
import { labirint } from './labirint.ts';
import { pictura } from './pictura.ts';
import { sarpe } from './sarpe.ts';
import { viata } from './viata.ts';
import { xSi0 } from './x-si-0.ts';

export type { GalleryProgram };

export const GALLERY: GalleryProgram[] = [xSi0, labirint, sarpe, viata, pictura];
