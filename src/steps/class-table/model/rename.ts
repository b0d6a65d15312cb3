import { CLASS_LIMITS } from './limits.ts';
import { classNamed, classOfType } from './relations.ts';
import type { ClassRow, ClassTable } from './table.ts';
import { basicTypeOf, shapeOf } from './types.ts';
import { plainName } from './words.ts';

/** What stands between the signs of a type, as `Text` and `list of Cards` do in `(Text, list of Cards)`. */
const TYPE_PART = /[^[\]{}()<>,;:|?*→]+/g;
const POSSIBLE_VALUES = /^\{[^:[\]>→]*[,|][^:[\]>→]*\}$/;

function pluralOf(name: string): string {
  if (/[^\p{L}]|[sxz]$/iu.test(name)) return name;
  return name + (/eau$|jeu$/i.test(name) ? 'x' : 's');
}

function isTaken({ classes }: ClassTable, index: number, name: string): boolean {
  const key = (given: string): string => plainName(given) || given;
  return classes.some((other, at) => at !== index && key(other.name) === key(name));
}

/** Uses can bear a name that is one class's alone, and that reads back as it is inside a type. */
function canBeUsed(table: ClassTable, index: number, name: string): boolean {
  const isOnePart = name.match(TYPE_PART)?.[0] === name && shapeOf(name).element === name;
  return isOnePart && !isTaken(table, index, name);
}

function withName(table: ClassTable, index: number, name: string): ClassTable {
  return { ...table, classes: table.classes.map((row, at) => (at === index ? { ...row, name } : row)) };
}

/** The table with one class renamed, and with it every use. Rows that do not change stay the same objects. */
function renameClass(table: ClassTable, index: number, name: string): ClassTable {
  const old = table.classes[index];
  const named = withName(table, index, name);
  if (!old || old.name === name || isTaken(table, index, old.name)) return named;
  const isPlural = (word: string): boolean =>
    plainName(word) !== plainName(old.name) && plainName(word) === plainName(pluralOf(old.name));
  const isUse = (word: string, type: string): boolean => {
    const found = classOfType(table, type);
    return found ? found === old : isPlural(word) && !basicTypeOf(word);
  };
  // A plural stays one, where it is understood as this class.
  const plural = classOfType(named, pluralOf(name)) === named.classes[index] ? pluralOf(name) : name;
  const inPart = (part: string): string => {
    const type = part.replace(/-$/, '');
    const { element, many } = shapeOf(type);
    const at = part.lastIndexOf(element);
    if (at < 0 || !isUse(element, type)) return part;
    const before = part.slice(0, at);
    const lead = /^[aeiouyh]/.test(plainName(name)) ? before : before.replace(/ d['’]$/, ' de ');
    const written = lead + (isPlural(element) ? plural : name);
    const after = part.slice(at + element.length);
    if (!many || classOfType(named, written) === named.classes[index]) return written + after;
    // `list of Cards` would be taken for a list of the class `Card`.
    return (part.startsWith(' ') ? ' ' : '') + (many === 'set' ? `{${name}}` : `[${name}]`) + after;
  };
  const inType = (type: string, most: number = CLASS_LIMITS.type): string => {
    if (type === old.name) return name;
    const renamed = POSSIBLE_VALUES.test(type) ? type : type.replace(TYPE_PART, inPart);
    return renamed.length > most ? type : renamed;
  };
  const inName = (word: string): string => inType(word, CLASS_LIMITS.name);
  const typed = <Member extends { readonly type: string }>(member: Member): Member => ({
    ...member,
    type: inType(member.type),
  });
  const classes = named.classes.map((row) => {
    const renamed = {
      ...row,
      parent: inName(row.parent),
      attributes: row.attributes.map(typed),
      methods: row.methods.map((method) => ({
        ...method,
        parameters: method.parameters.map(typed),
        result: inType(method.result),
      })),
      associations: row.associations.map((link) => ({ ...link, target: inName(link.target) })),
    };
    return JSON.stringify(renamed) === JSON.stringify(row) ? row : renamed;
  });
  const roles = Object.entries(table.roles).map(
    ([id, given]) => [id, classNamed(table, given) === old ? name : given] as const,
  );
  return { ...table, classes, roles: Object.fromEntries(roles) };
}

/**
 * Renames a class as its name is typed. Each keystroke starts again from the table as it was before the first, so a
 * half-typed name takes nothing from another class. While the name is empty or taken, the uses keep the former one.
 */
export class Renaming {
  private start?: { readonly table: ClassTable; readonly index: number };
  /** For a row that was left with such a name, the one that its uses still bear. */
  private readonly formerNames = new WeakMap<ClassRow, string>();

  type(table: ClassTable, index: number, name: string): ClassTable {
    if (this.start?.index !== index) this.start = { table: this.asUsed(table, index), index };
    const before = this.start.table;
    const former = before.classes[index]?.name ?? '';
    const isUsable = canBeUsed(before, index, name);
    if (isUsable && former) {
      const renamed = renameClass(before, index, name);
      before.classes.forEach((row, at) => at !== index && this.follow(row, renamed.classes[at]));
      return renamed;
    }
    const named = withName(before, index, name);
    const row = named.classes[index];
    if (row && former && !isTaken(before, index, former)) this.formerNames.set(row, former);
    return named;
  }

  /** Call it when anything else happens to the table, and when the name's cell is left. */
  end(): void {
    this.start = undefined;
  }

  /** Another cell of a row was edited. */
  follow(row: ClassRow | undefined, edited: ClassRow | undefined): void {
    const former = row && this.formerNames.get(row);
    if (former && edited) this.formerNames.set(edited, former);
  }

  private asUsed(table: ClassTable, index: number): ClassTable {
    const row = table.classes[index];
    const former = row && this.formerNames.get(row);
    return former ? withName(table, index, former) : table;
  }
}
