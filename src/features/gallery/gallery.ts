import type { GalleryProgram } from './gallery-program.ts';
import { labirint } from './labirint.ts';
import { pictura } from './pictura.ts';
import { pong } from './pong.ts';
import { sarpe } from './sarpe.ts';
import { tetris } from './tetris.ts';
import { viata } from './viata.ts';
import { xSi0 } from './x-si-0.ts';

export type { GalleryProgram };

export const GALLERY: GalleryProgram[] = [xSi0, labirint, sarpe, tetris, pong, viata, pictura];
