import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';
import { phrase, type Message, type Phrase } from '../platform/i18n/message.ts';
import { packText, refinementText } from './words/packs.ts';
import { numberText, typeText } from './words/types.ts';
import type { IssueCode, PackIssue } from './pack.ts';
import { parseWithPrintedValues, parseWithSpelling, spellKeys } from './yaml-spelling.ts';

export type FieldPath = readonly PropertyKey[];

/** A no-break space in an indentation looks like a space, and would silently become part of a name. */
export function withPlainIndentation(yaml: string): string {
  return yaml.replace(/^[ \u00A0-]+|:\u00A0/gm, (gap) => gap.replaceAll('\u00A0', ' '));
}

/** One YAML file of a pack, which can say on what line a field stands. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(
    readonly path: string,
    private readonly text: string,
    private readonly issues: PackIssue[],
  ) {
    this.document = parseDocument(withPlainIndentation(text), {
      lineCounter: this.lines,
      prettyErrors: false,
      logLevel: 'silent',
    });
  }

  read<Schema extends z.ZodType>(schema: Schema): z.output<Schema> | undefined {
    const [error] = this.document.errors;
    if (error) {
      const { line } = this.lines.linePos(error.pos[0]);
      const hasTab = /^ *\t/.test(this.text.split('\n')[line - 1] ?? '');
      const parserMessage = error.code === 'DUPLICATE_KEY' ? packText.yamlTwice : packText.yamlBroken;
      const what = hasTab ? packText.yamlTab : parserMessage;
      return void this.issues.push({ file: this.path, line, what: phrase(what) });
    }
    try {
      spellKeys(this.document);
      const result = parseWithSpelling(this.document, schema);
      for (const issue of result.error?.issues.slice(0, 20) ?? []) {
        const { path, what } = explain(issue);
        this.report(path, what);
      }
      return result.data;
    } catch (refused) {
      // Else it is an alias with no anchor, or nesting deep enough to overflow the stack.
      const multiplies = String(refused).includes('Excessive alias count');
      return void this.report([], phrase(multiplies ? packText.yamlAliases : packText.yamlBroken));
    }
  }

  /** For a file that `read` has accepted: what release 1 made of it, where that may differ. */
  readAsRelease1<Schema extends z.ZodType>(schema: Schema): z.output<Schema> | undefined {
    return parseWithPrintedValues(this.document, schema);
  }

  peek(field: string): unknown {
    return this.document.errors.length === 0 && isMap(this.document.contents)
      ? this.document.get(field)
      : undefined;
  }

  report(path: FieldPath, what: Phrase, code?: IssueCode): void {
    const field = path
      .map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key)}`))
      .join('')
      .replace(/^\./, '');
    this.issues.push({
      file: this.path,
      line: this.lineOf(path),
      ...(field && { field }),
      ...(code && { code }),
      what,
    });
  }

  /** A field that is missing is looked for where its parent starts. */
  private lineOf(path: FieldPath): number {
    if (path.length === 0) return 1;
    const parent = path.length === 1 ? this.document.contents : this.document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : isNode(parent) && this.document.getIn(path, true);
    return isNode(node) && node.range
      ? this.lines.linePos(node.range[0]).line
      : this.lineOf(path.slice(0, -1));
  }
}

function explain(issue: z.core.$ZodIssue): { path: FieldPath; what: Phrase } {
  const { path } = issue;
  if (Object.hasOwn(refinementText, issue.message)) {
    return { path, what: phrase(refinementText[issue.message as keyof typeof refinementText]) };
  }
  if (issue.input === undefined || issue.input === null) return { path, what: phrase(packText.missingField) };
  switch (issue.code) {
    case 'unrecognized_keys':
      return { path: [...path, issue.keys[0] ?? ''], what: phrase(packText.unknownField) };
    case 'invalid_value':
      return { path, what: phrase(packText.oneOf, { values: issue.values.join(', ') }) };
    case 'invalid_union': {
      if ('options' in issue && Array.isArray(issue.options))
        return { path, what: phrase(packText.oneOf, { values: issue.options.join(', ') }) };
      const inner = issue.errors
        .flat()
        .find(({ code, path }) => path.length > 0 || !/^invalid_(type|union|value)$/.test(code));
      return inner
        ? explain({ ...inner, path: [...path, ...inner.path] })
        : { path, what: phrase(packText.wrongType, { type: phrase(typeText.string) }) };
    }
    case 'too_big':
      return { path, what: phrase(packText.tooBig, { most: Number(issue.maximum) }) };
    case 'too_small':
      return { path, what: phrase(packText.tooSmall, { least: Number(issue.minimum) }) };
    case 'invalid_type': {
      const written = typeof issue.input === 'string' ? issue.input.trim() : '';
      if (issue.expected === 'number' && /^-?\d+([.,]\d+)?$/.test(written)) {
        const advice = written.includes(',') ? numberText.withComma : numberText.inQuotes;
        return { path, what: phrase(advice, { number: written.replace(',', '.') }) };
      }
      const types: Partial<Record<string, Message>> = {
        array: typeText.array,
        tuple: typeText.array,
        number: typeText.number,
        int: typeText.int,
        boolean: typeText.boolean,
        string: typeText.string,
      };
      const type = types[issue.expected];
      return { path, what: phrase(packText.wrongType, { type: phrase(type ?? typeText.object) }) };
    }
    default:
      return { path, what: phrase(packText.unknownField) };
  }
}
