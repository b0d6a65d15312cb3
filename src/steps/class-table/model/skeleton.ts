import { classSkeletonText as text } from '../words/classes-code.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { translate } from '../../../platform/i18n/message.ts';
import { nameFault } from '../../design/model/names.ts';
import { distinct, fieldsOf, freeName, memberName } from './code-names.ts';
import { classNamed, classOfType, lineageOf, namedRows } from './relations.ts';
import type { ClassRow, ClassTable, Method } from './table.ts';
import { basicTypeOf, shapeOf } from './types.ts';

const FIRST_VALUES = { number: '0', text: '""', boolean: 'False', nothing: 'Aucun', other: 'Aucun' };

function firstValue(type: string): string {
  const { element, many } = shapeOf(type);
  return many ? { sequence: '[]', set: '{}' }[many] : FIRST_VALUES[basicTypeOf(element) ?? 'other'];
}

function oneLine(words: string): string {
  return words.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

class SkeletonWriter {
  private readonly rows: ClassRow[];
  private readonly names: string[];

  constructor(
    private readonly table: ClassTable,
    private readonly locale: Locale,
  ) {
    this.rows = namedRows(table);
    const names = this.rows.map(({ name }) => freeName(name, text.someClass[locale]));
    // A class is global, and must not take the place of a library call or a colour.
    const safe = names.map((name) => (/^\w+$/.test(name) && nameFault(name) ? `${name}_` : name));
    this.names = distinct([...safe, text.object[locale]]);
  }

  write(): string {
    const blocks = [
      [`# ${text.opening[this.locale]}`],
      ...this.rows.map((row) => this.block(row)),
      this.ending(),
    ];
    return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
  }

  private nameOf(row: ClassRow): string {
    return this.names[this.rows.indexOf(row)] ?? '';
  }

  /** Classes that inherit in a circle are written without a parent. */
  private parentOf(row: ClassRow): ClassRow | undefined {
    const lineage = lineageOf(this.table, row);
    return classNamed(this.table, lineage.at(-1)?.parent ?? '') === row ? undefined : lineage[1];
  }

  private hasFields(row: ClassRow | undefined): boolean {
    return row !== undefined && (fieldsOf(row).length > 0 || this.hasFields(this.parentOf(row)));
  }

  /** Empty for a type that pseudo-code has no way to write. */
  private note(sign: string, type: string): string {
    const { element, many } = shapeOf(type);
    if (!/\p{L}/u.test(element)) return '';
    const row = classOfType(this.table, type);
    const plainName = /^(Aucun|texte)$/i.test(element) ? element : freeName(element, '');
    const name = row ? this.nameOf(row) : plainName;
    return sign + (many ? { sequence: `[${name}]`, set: `{${name}}` }[many] : name);
  }

  /** A space that became `_` needs no word. */
  private renaming(typed: string, name = ''): string[] {
    const written = oneLine(typed).normalize('NFC');
    if (!written || written.replaceAll(' ', '_') === name) return [];
    return [`# ${translate(this.locale, text.renamed, { written, name })}`];
  }

  private memberNames(members: readonly { name: string }[]): string[] {
    return members.map(({ name }) => memberName(name, text.someMember[this.locale]));
  }

  /** Says why a method could never be called, if it could not. */
  private clash(row: ClassRow, index: number): string[] {
    const methods = this.memberNames(row.methods);
    const name = methods[index] ?? '';
    const lineage = this.parentOf(row) ? lineageOf(this.table, row) : [row];
    const isHidden = this.memberNames(lineage.flatMap(fieldsOf)).includes(name);
    if (!isHidden && methods.indexOf(name) === index) return [];
    return [`# ${translate(this.locale, isHidden ? text.hiddenMethod : text.replacedMethod, { name })}`];
  }

  private constructorOf(row: ClassRow): string[] {
    const fields = fieldsOf(row);
    if (fields.length === 0) return [];
    const names = distinct(this.memberNames(fields));
    const lines = fields.flatMap(({ name, type }, index) => {
      const note = this.note(': ', type);
      const line = `self.${names[index]}${note} = ${firstValue(type)}`;
      const typed = note || !type.trim() ? line : `${line}  # ${oneLine(type)}`;
      return [...this.renaming(name, names[index]), typed];
    });
    const body = this.hasFields(this.parentOf(row)) ? ['super()', ...lines] : lines;
    return [`CONSTRUCTOR ${this.nameOf(row)}():`, ...body.map((line) => `  ${line}`)];
  }

  private method({ name, parameters, result }: Method): string[] {
    const fallback = text.someMember[this.locale];
    const names = distinct(
      parameters.map((one) => freeName(one.name || shapeOf(one.type).element.toLowerCase(), fallback)),
    );
    const list = parameters.map(({ type }, index) => `${names[index]}${this.note(': ', type)}`).join(', ');
    const codeName = memberName(name, fallback);
    return [
      ...this.renaming(name, codeName),
      ...parameters.flatMap((parameter, index) => this.renaming(parameter.name, names[index])),
      `METHOD ${codeName}(${list})${this.note(' -> ', result)}:`,
      '  ...',
    ];
  }

  private block(row: ClassRow): string[] {
    const parent = this.parentOf(row);
    const remarks = [oneLine(row.responsibility), row.abstract ? text.abstract[this.locale] : ''].filter(
      Boolean,
    );
    if (!parent && row.parent.trim())
      remarks.push(translate(this.locale, text.parentLeftOut, { parent: oneLine(row.parent) }));
    const methods = row.methods.map((method, index) => [...this.clash(row, index), ...this.method(method)]);
    const parts = [this.constructorOf(row), ...methods].filter((lines) => lines.length > 0);
    const body = parts.length > 0 ? parts.flatMap((lines) => ['', ...lines]).slice(1) : ['...'];
    return [
      ...remarks.map((remark) => `# ${remark}`),
      ...this.renaming(row.name, this.nameOf(row)),
      `CLASS ${this.nameOf(row)}${parent ? ` INHERITS ${this.nameOf(parent)}` : ''}:`,
      ...body.map((line) => line && `  ${line}`),
    ];
  }

  /** The object itself is not shown, as its label may come from a method that is not written yet. */
  private ending(): string[] {
    const { locale, rows } = this;
    const row = rows.find(({ abstract }) => !abstract) ?? rows[0];
    if (!row) return [`IHM.affiche("${text.noClasses[locale]}")`];
    const name = this.nameOf(row);
    return [`${this.names.at(-1)} = ${name}()`, `IHM.affiche("${translate(locale, text.made, { name })}")`];
  }
}

/** Pseudo-code that runs as it stands, whatever was typed in the table. */
export function writeClassSkeleton(table: ClassTable, locale: Locale): string {
  return new SkeletonWriter(table, locale).write();
}
