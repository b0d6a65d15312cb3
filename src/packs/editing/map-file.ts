import type { PackFiles } from '../pack.ts';
import type { GridMap } from '../../../sandbox/program.ts';
import { parseMap, MapFileError } from '../../maps/map-file.ts';
import { fileText } from './draft-files.ts';

/** Nothing when the file is no sound map. */
export function mapIn(files: PackFiles, path: string): GridMap | undefined {
  try {
    return parseMap(fileText(files, path) ?? '');
  } catch (error) {
    if (error instanceof MapFileError) return undefined;
    throw error;
  }
}
