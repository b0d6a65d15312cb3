import type { Phrase } from '../platform/i18n/message.ts';
import { fileText } from './editing/draft-files.ts';
import type { PackFiles, PackIssue } from './pack.ts';
import { YamlFile, type FieldPath } from './yaml-file.ts';

/** A fault of one field of a YAML file, on the line where that field stands. */
export function fieldIssue(files: PackFiles, file: string, path: FieldPath, what: Phrase): PackIssue {
  const issues: PackIssue[] = [];
  new YamlFile(file, fileText(files, file) ?? '', issues).report(path, what);
  return issues[0] as PackIssue;
}

/** A Worker has the pack and not its files, so it names a field, such as `hints[2].en`, without its line. */
export function withLineOfField(files: PackFiles, issue: PackIssue): PackIssue {
  if (issue.field === undefined) return issue;
  const path = [...issue.field.matchAll(/\[(\d+)\]|\w+/g)].map(([name, number]) =>
    number ? Number(number) - 1 : name,
  );
  return { ...issue, line: fieldIssue(files, issue.file, path, issue.what).line };
}
