import { isCollection, isMap, isScalar, isSeq, parseDocument, visit, type Document } from 'yaml';
import type { PackFiles } from '../pack.ts';
import { withPlainIndentation } from '../yaml-file.ts';
import { holdSpellings, VERBATIM_TAG } from '../yaml-spelling.ts';
import { fileText, withFile } from './draft-files.ts';
import { asList, isFields } from '../unknown-values.ts';

export type YamlPath = readonly (string | number)[];

const MOST_REMEMBERED = 500;
/** Forms read the same files at every keystroke. */
const parsed = new Map<string, unknown>();

function parse(text: string): Document {
  return parseDocument(withPlainIndentation(text), { logLevel: 'silent', customTags: [VERBATIM_TAG] });
}

function valueOf(text: string): unknown {
  try {
    const document = parse(text);
    holdSpellings(document);
    const value: unknown = document.errors.length > 0 ? undefined : (document.toJS() ?? {});
    // Refuses an alias that holds itself.
    JSON.stringify(value);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A missing file reads as an empty one, and one that is not YAML as undefined. */
export function readField(files: PackFiles, file: string, route: YamlPath = []): unknown {
  const text = fileText(files, file) ?? '';
  if (!parsed.has(text)) {
    if (parsed.size >= MOST_REMEMBERED) parsed.clear();
    parsed.set(text, valueOf(text));
  }
  const inside = (value: unknown, key: string | number): unknown =>
    typeof value === 'object' && value !== null && Object.hasOwn(value, key)
      ? Reflect.get(value, key)
      : undefined;
  return route.reduce(inside, parsed.get(text));
}

export function isBrokenYaml(files: PackFiles, file: string): boolean {
  return readField(files, file) === undefined;
}

/** A file that cannot be read is left as it is, for its author to mend as text. */
function editDocument(files: PackFiles, file: string, edit: (document: Document) => void): PackFiles {
  if (isBrokenYaml(files, file)) return files;
  const document = parse(fileText(files, file) ?? '');
  const restoreSpellings = holdSpellings(document);
  // An edit changes one place, and must not take an anchor from under its aliases.
  visit(document, { Alias: (_key, alias) => newNode(document, alias.toJS(document)) });
  edit(document);
  restoreSpellings();
  return withFile(files, file, write(document));
}

/** A no-break space that the reader would take for indentation is written as an escape. */
function write(document: Document): string {
  const standIn = '\uFDD0';
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value !== 'string' || !/(^[ -]*|:)\u00A0/m.test(node.value)) return;
      node.type = 'QUOTE_DOUBLE';
      node.value = node.value.replaceAll('\u00A0', standIn);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false }).replaceAll(standIn, '\\_');
}

function newNode(document: Document, value: unknown): ReturnType<Document['createNode']> {
  return document.createNode(value, { aliasDuplicateObjects: false });
}

/** Gives a node that holds `value`, made of the old nodes wherever they fit, since they carry the comments. */
function reshaped(document: Document, node: unknown, value: unknown): unknown {
  if (isMap(node) && isFields(value)) {
    const nameOf = (key: unknown): string => String(isScalar(key) ? key.value : key);
    const wanted = new Map(Object.entries(value).filter(([, each]) => each !== undefined));
    node.items = node.items.filter(({ key }) => wanted.has(nameOf(key)));
    if (node.items.length === 0) node.flow = false;
    for (const [name, each] of wanted) {
      const pair = node.items.find(({ key }) => nameOf(key) === name);
      if (pair) pair.value = reshaped(document, pair.value, each);
      else node.items.push(document.createPair(name, newNode(document, each)));
    }
    return node;
  }
  if (isSeq(node) && Array.isArray(value)) {
    if (node.items.length === 0) node.flow = false;
    node.items = value.map((each, index) => reshaped(document, node.items[index], each));
    return node;
  }
  if (isScalar(node) && node.value === value) return node;
  const { comment, commentBefore, spaceBefore } =
    isScalar(node) || isCollection(node) ? node : ({} as Record<string, undefined>);
  return Object.assign(newNode(document, value), { comment, commentBefore, spaceBefore });
}

function withValue(whole: unknown, [key, ...rest]: YamlPath, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof key === 'string') {
    const fields = isFields(whole) ? whole : {};
    return { ...fields, [key]: withValue(fields[key], rest, value) };
  }
  const list = [...asList(whole)];
  list[Math.min(key, list.length)] = withValue(list[key], rest, value);
  return list;
}

/** `undefined` removes the field. */
export function withField(files: PackFiles, file: string, route: YamlPath, value: unknown): PackFiles {
  if (JSON.stringify(readField(files, file, route)) === JSON.stringify(value)) return files;
  const whole = withValue(readField(files, file), route, value);
  return editDocument(files, file, (document) => {
    document.contents = reshaped(document, document.contents, whole) as Document['contents'];
  });
}

export function withItem(files: PackFiles, file: string, list: YamlPath, item: unknown): PackFiles {
  return withField(files, file, [...list, asList(readField(files, file, list)).length], item);
}

/** Moves an item with its comments. With no place to go to, it is removed. */
export function withItemMoved(
  files: PackFiles,
  file: string,
  list: YamlPath,
  from: number,
  to?: number,
): PackFiles {
  return editDocument(files, file, (document) => {
    const node = document.getIn(list, true);
    if (!isSeq(node)) return;
    const taken = node.items.splice(from, 1);
    if (to !== undefined) node.items.splice(Math.max(0, to), 0, ...taken);
  });
}
