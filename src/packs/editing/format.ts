import type { PackFiles } from '../pack.ts';
import { PACK_YAML } from './draft-files.ts';
import { readField, withField } from './yaml-edit.ts';

/** The pack in at least that format. */
export function withFormat(files: PackFiles, format: number): PackFiles {
  const isNewEnough = Number(readField(files, PACK_YAML, ['format'])) >= format;
  return isNewEnough ? files : withField(files, PACK_YAML, ['format'], format);
}
