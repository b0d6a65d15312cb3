import { isScalar, parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { megabytes } from '../platform/files/limits.ts';
import { phrase } from '../platform/i18n/message.ts';
import { applyDiff, DiffError, type WholeFile } from './diff.ts';
import { isDiffPath, solutionPathOf, wholePathOf } from './diff-path.ts';
import { FORMAT_WITH_DIFFS, PACK_FORMAT, PACK_LIMITS } from './limits.ts';
import type { PackFiles, PackIssue } from './pack.ts';
import { plainPath } from './plain-path.ts';
import { diffText } from './words/diffs.ts';
import { packText } from './words/packs.ts';
import { withPlainIndentation, YamlFile } from './yaml-file.ts';

export interface Expansion {
  /** The pack with whole files in the place of its diffs. A diff that is at fault stays as it is. */
  readonly files: PackFiles;
  readonly issues: readonly PackIssue[];
  /** Moves a fault of a whole file to the diff that its author has. */
  readonly asWritten: (issue: PackIssue) => PackIssue;
}

interface PackFile {
  /** As its author spelt it. */
  readonly path: string;
  readonly text: string;
}

/** Any other `pack.yaml` is refused by the pack's reader. */
const outlineSchema = z.object({ format: z.number().max(PACK_FORMAT), steps: z.array(z.string()) });

export function expandDiffs(written: PackFiles): Expansion {
  const expander = new DiffExpander(written);
  expander.expand();
  return { files: expander.files, issues: expander.issues, asWritten: (issue) => expander.asWritten(issue) };
}

class DiffExpander {
  readonly issues: PackIssue[] = [];
  private readonly byPath: Map<string, PackFile>;
  private readonly expanded = new Map<string, WholeFile>();

  constructor(written: PackFiles) {
    this.byPath = new Map(Object.entries(written).map(([path, text]) => [plainPath(path), { path, text }]));
  }

  get files(): PackFiles {
    return Object.fromEntries([...this.byPath.values()].map(({ path, text }) => [path, text]));
  }

  asWritten(issue: PackIssue): PackIssue {
    const file = `${issue.file}.diff`;
    const diffLines = this.expanded.get(file)?.diffLines;
    return diffLines ? { ...issue, file, line: diffLines[issue.line - 1] ?? diffLines.at(-1) ?? 1 } : issue;
  }

  expand(): void {
    const allDiffs = [...this.byPath].filter(([path]) => isDiffPath(path));
    if (allDiffs.length === 0) return;
    const packYaml = new YamlFile('pack.yaml', this.byPath.get('pack.yaml')?.text ?? '', []);
    const outline = packYaml.read(outlineSchema);
    if (!outline) return;
    const diffs = allDiffs.filter(([path]) => outline.steps.some((id) => path.startsWith(`${id}/`)));

    let bytes = [...this.byPath.values()].reduce((sum, { text }) => sum + sizeOf(text), 0);
    for (const [path, diff] of diffs) {
      // A reader of the first format would pass over an alternative's diff without a word.
      if (outline.format < FORMAT_WITH_DIFFS) {
        const what = phrase(diffText.olderFormat, { format: FORMAT_WITH_DIFFS });
        return void this.issues.push({ file: path, line: 1, what });
      }
      bytes += sizeOf(this.byPath.get(solutionPathOf(path))?.text ?? '');
      if (bytes > PACK_LIMITS.bytes) {
        const what = phrase(diffText.packTooBig, { megabytes: megabytes(PACK_LIMITS.bytes) });
        return void this.issues.push({ file: path, line: 1, what });
      }
      try {
        this.expandOne(path, diff);
      } catch (error) {
        if (!(error instanceof DiffError)) throw error;
        this.issues.push({ file: path, line: error.line, what: error.what });
      }
    }
    for (const id of outline.steps) this.nameWholeFiles(id);
  }

  private expandOne(path: string, diff: PackFile): void {
    const wholePath = wholePathOf(path);
    if (!/\.\w+$/.test(wholePath)) throw new DiffError(1, phrase(diffText.noEnding));
    if (this.byPath.has(wholePath)) throw new DiffError(1, phrase(diffText.alsoWhole, { path: wholePath }));
    const solution = this.byPath.get(solutionPathOf(path));
    if (!solution) throw new DiffError(1, phrase(packText.missingFile, { path: solutionPathOf(path) }));
    const whole = applyDiff(solution.text, diff.text);
    if (sizeOf(whole.text) > PACK_LIMITS.fileBytes)
      throw new DiffError(1, phrase(diffText.fileTooBig, { megabytes: megabytes(PACK_LIMITS.fileBytes) }));
    this.expanded.set(path, whole);
    this.byPath.delete(path);
    this.byPath.set(wholePath, { path: wholePathOf(diff.path), text: whole.text });
  }

  /** Changes nothing in the step's file but those names, so that its comments and line numbers stay. */
  private nameWholeFiles(stepId: string): void {
    const stepYaml = this.byPath.get(`${stepId}/step.yaml`);
    if (!stepYaml || !/\.diff/i.test(stepYaml.text)) return;
    let { text } = stepYaml;
    for (const { name, start, end } of filesNamedIn(text).reverse()) {
      if (![`${stepId}/${name}`, name].some((path) => this.expanded.has(plainPath(path)))) continue;
      const renamed = text.slice(start, end).replace(/\.diff(?=['"]?\s*$)/i, '');
      text = text.slice(0, start) + renamed + text.slice(end);
    }
    this.byPath.set(`${stepId}/step.yaml`, { ...stepYaml, text });
  }
}

function filesNamedIn(yaml: string): { name: string; start: number; end: number }[] {
  const names: ReturnType<typeof filesNamedIn> = [];
  visit(parseDocument(withPlainIndentation(yaml), { logLevel: 'silent' }), {
    Pair(_key, { key, value }) {
      if (isScalar(key) && key.value === 'file' && isScalar(value) && value.range)
        names.push({ name: String(value.value), start: value.range[0], end: value.range[1] });
    },
  });
  return names;
}

function sizeOf(text: string): number {
  return new TextEncoder().encode(text).length;
}
