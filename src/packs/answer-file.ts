import type { PackIssue } from './pack.ts';
import type { AnswerFile } from './step-kind.ts';
import { YamlFile } from './yaml-file.ts';
import { FIELD_TYPES } from './field-types.ts';
import { parseMap, MapFileError } from '../maps/map-file.ts';

/** A text as a kind of step reads it. Its faults go into `issues`. */
export function answerFile(path: string, text: string, issues: PackIssue[]): AnswerFile {
  return {
    yaml: (schema) => new YamlFile(path, text, issues).read(schema(FIELD_TYPES)),
    map() {
      try {
        return parseMap(text);
      } catch (error) {
        if (!(error instanceof MapFileError)) throw error;
        issues.push({ file: path, line: error.line ?? 1, what: error.what });
        return undefined;
      }
    },
  };
}
