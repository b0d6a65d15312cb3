import { classColumnText } from '../words/classes.ts';
import { classImportText as text } from '../words/class-import.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { CLASS_LIMITS } from './limits.ts';
import { decoded, memberOf, multiplicityOf } from './mermaid-members.ts';
import { readCell } from './notation.ts';
import { readRow } from './read-table.ts';
import { classOfType } from './relations.ts';
import { CLASS_COLUMNS, EMPTY_CLASS, EMPTY_TABLE } from './table.ts';
import type { Association, Attribute, ClassColumn, ClassRow, Method } from './table.ts';

interface Box {
  name: string;
  abstract: boolean;
  parent?: Box;
  readonly members: (Attribute | Method)[];
  readonly links: (Omit<Association, 'target'> & { readonly target: Box })[];
  /** What our export puts in comments, as Mermaid has no way to say it. */
  readonly cells: Map<ClassColumn, string>;
}

const ID = String.raw`(\`[^\`]+\`|[\p{L}\p{M}\p{N}_]+(?:-[\p{L}\p{M}\p{N}_]+)*)(?:~[^~]*~)?`;
const line = (pattern: string): RegExp => new RegExp(`^${pattern.replaceAll('\\`', '`')}$`, 'u');
const CLASS = line(String.raw`class ${ID} ?(?:\["([^"]*)"\])?(?::::\S+)? ?(<<[^>]*>>)? ?(\{ ?\}?)?`);
const ARROW = line(
  String.raw`${ID} ?(?:"([^"]*)")? ?(<\||[*<]|(?<= |")o)?(?:--|\.\.)(\|>|[*>]|o(?= |"))? ?(?:"([^"]*)")? ?${ID} ?(?::(.*))?`,
);
const MEMBER = line(`${ID} ?: ?(.+)`);
const ANNOTATION = line(`(<<[^>]*>>) ?${ID}`);
const CELL = line(`%% ${ID} (${CLASS_COLUMNS.join('|')}): ?(.*)`);
const LOOKS =
  /^(?:$|%%|\}$|namespace .*\{$|(?:direction|style|classDef|cssClass|click|link|callback) |acc(?:Title|Descr) ?:)/;

class DiagramReader {
  readonly notes: Phrase[] = [];
  private readonly boxes = new Map<string, Box>();
  /** The class whose braces are open. */
  private open?: Box;

  read(statement: string, row: number): void {
    if (statement.length > CLASS_LIMITS.cell)
      throw refusal(text.unreadMermaid, { row, value: statement.slice(0, CLASS_LIMITS.name) });
    const { open } = this;
    const [, owner, column, cell = ''] = CELL.exec(statement) ?? [];
    if (owner) this.boxes.get(owner)?.cells.set(column as ClassColumn, decoded(cell));
    else if (open && statement === '}') this.open = undefined;
    else if (open) this.addMember(open, statement, row);
    else if (statement.startsWith('note ')) this.notes.push(phrase(text.mermaidNote, { row }));
    else if (!this.readStatement(statement.replace(/(?<!#\d+);$/, ''), row) && !LOOKS.test(statement))
      throw refusal(text.unreadMermaid, { row, value: statement.slice(0, CLASS_LIMITS.name) });
  }

  classes(): ClassRow[] {
    const boxes = [...this.boxes.values()];
    const table = { ...EMPTY_TABLE, classes: boxes.map(({ name }) => ({ ...EMPTY_CLASS, name })) };
    return boxes.map(({ name, abstract, parent, members, links, cells }) => {
      const attributes = members.filter((member) => 'type' in member);
      const associations = links.map((link) => ({ ...link, target: link.target.name }));
      // An arrow that only draws an attribute is no association.
      for (const attribute of attributes) {
        const target = classOfType(table, attribute.type)?.name;
        const drawn = associations.findLastIndex(
          (link) => link.name === attribute.name && link.target === target,
        );
        if (drawn >= 0) associations.splice(drawn, 1);
      }
      const methods = members.filter((member) => 'result' in member);
      const row = readRow({ name, abstract, parent: parent?.name, attributes, methods, associations });
      return [...cells].reduce((filled, [column, cell]) => readCell(filled, column, cell), row);
    });
  }

  private box(written: string): Box {
    const name = written.replaceAll('`', '');
    const box = this.boxes.get(name) ?? { name, abstract: false, members: [], links: [], cells: new Map() };
    if (this.boxes.set(name, box).size > CLASS_LIMITS.classes)
      throw refusal(text.tooManyClasses, { most: CLASS_LIMITS.classes });
    return box;
  }

  private readStatement(statement: string, row: number): boolean {
    const [, id, label, annotation, braces] = CLASS.exec(statement) ?? [];
    if (id) {
      const box = this.box(id);
      if (label) box.name = decoded(label);
      if (annotation) this.addMember(box, annotation, row);
      if (braces === '{') this.open = box;
      return true;
    }
    const arrow = ARROW.exec(statement);
    if (arrow) this.addArrow(arrow, row);
    const [, mark, marked] = ANNOTATION.exec(statement) ?? [];
    const [, owner = marked, member = mark] = (LOOKS.test(statement) ? null : MEMBER.exec(statement)) ?? [];
    if (owner && member) this.addMember(this.box(owner), member, row);
    return Boolean(arrow ?? owner);
  }

  private addMember(box: Box, written: string, row: number): void {
    if (written === '' || written.startsWith('%%')) return;
    if (written.startsWith('<<')) {
      box.abstract ||= /abstra|interfa/i.test(written);
      return;
    }
    const member = memberOf(written);
    if (box.members.filter((other) => 'type' in other === 'type' in member).length >= CLASS_LIMITS.members)
      throw refusal(text.tooManyMembers, { row, most: CLASS_LIMITS.members });
    box.members.push(member);
  }

  private addArrow(parts: RegExpExecArray, row: number): void {
    const [, leftId = '', leftCount, leftEnd, rightEnd, rightCount, rightId = '', label = ''] = parts;
    const [left, right] = [this.box(leftId), this.box(rightId)];
    if (leftEnd === '<|' || rightEnd === '|>') {
      const [child, parent] = leftEnd === '<|' ? [right, left] : [left, right];
      child.parent ??= parent;
      const place = { row, column: phrase(classColumnText.parent), value: parent.name };
      if (child.parent !== parent) this.notes.push(phrase(text.secondValue, place));
      return;
    }
    const link = (from: Box, target: Box, count = ''): void => {
      if (from.links.length >= 2 * CLASS_LIMITS.members)
        throw refusal(text.tooManyMembers, { row, most: CLASS_LIMITS.members });
      from.links.push({ name: decoded(label), target, multiplicity: multiplicityOf(count) });
    };
    // A diamond stands at the class that holds, and an arrowhead at the one that is known.
    const goesLeft = leftEnd === '<' || rightEnd === '*' || rightEnd === 'o';
    if (goesLeft) link(right, left, leftCount);
    if (!goesLeft || rightEnd === '>') link(left, right, rightCount);
  }
}

/** Nothing, for a text that holds no Mermaid class diagram. In Markdown, the diagram ends with its block of code. */
export function readMermaid(source: string): { classes: ClassRow[]; notes: Phrase[] } | undefined {
  const lines = source.split('\n').map((one) => one.replace(/\s+/g, ' ').trim());
  const start = lines.findIndex((one) => /^classDiagram(?:-v2)?;?$/.test(one));
  if (start < 0) return undefined;
  const reader = new DiagramReader();
  for (const [index, statement] of lines.slice(start + 1).entries()) {
    if (/^(?:```|~~~)$/.test(statement)) break;
    reader.read(statement, start + index + 2);
  }
  return { classes: reader.classes(), notes: reader.notes };
}
