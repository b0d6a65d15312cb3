import { isDesignPart, type Design } from '../steps/design/model/design.ts';
import { phrase, type Phrase } from '../platform/i18n/message.ts';
import { packText } from './words/packs.ts';
import { PLACEHOLDER } from '../platform/i18n/template.ts';
import type { GridMap } from '../maps/grid.ts';
import { MapFileError, parseMap } from '../maps/map-file.ts';
import { withPlainSpaces } from '../platform/files/text-file.ts';
import { tableSchema, type TableFields } from '../steps/class-table/schema.ts';
import { expandDiffs } from './expand-diffs.ts';
import { PACK_FORMAT } from './limits.ts';
import type { Pack, PackFiles, PackIssue, Step } from './pack.ts';
import { plainPath } from './plain-path.ts';
import { designSchema, packSchema, stepSchema, type PackFields, type StepFields } from './schema.ts';
import { checkStepRules } from './step-rules.ts';
import { YamlFile, type FieldPath } from './yaml-file.ts';

export type PackReading =
  { readonly pack: Pack } | { readonly pack?: undefined; readonly issues: readonly PackIssue[] };

export function readPack(written: PackFiles): PackReading {
  const { files, issues, asWritten } = expandDiffs(written);
  if (issues.length > 0) return { issues };
  const reader = new PackReader(
    new Map(Object.entries(files).map(([path, text]) => [plainPath(path), text])),
  );
  const pack = reader.read();
  return pack && reader.issues.length === 0 ? { pack } : { issues: reader.issues.map(asWritten) };
}

class PackReader {
  readonly issues: PackIssue[] = [];
  private readonly code: Record<string, string> = {};
  private readonly designs: Record<string, Design> = {};
  private readonly tables: Record<string, TableFields> = {};
  private readonly maps: Record<string, GridMap> = {};

  constructor(private readonly files: ReadonlyMap<string, string>) {}

  read(): Pack | undefined {
    const file = this.yaml('pack.yaml');
    const format = file?.peek('format');
    if (typeof format === 'number' && format > PACK_FORMAT)
      return void file?.report(['format'], phrase(packText.newerFormat));
    const fields = file?.read(packSchema);
    if (!file || !fields) return undefined;
    this.requireLanguages(file, fields, fields);
    const steps: Step[] = [];
    fields.steps.forEach((id, index) => {
      if (fields.steps.indexOf(id) < index)
        return file.report(['steps', index], phrase(packText.stepTwice, { id }));
      const step = this.readStep(id, fields, steps);
      if (step) steps.push(step);
    });
    const templates = fields.templates.map((template, index) => ({
      ...template,
      file: this.take(
        plainPath(template.file),
        fields.words,
        (what) => file.report(['templates', index, 'file'], what),
        true,
      ),
    }));
    if (fields.game && !fields.steps.includes(fields.game))
      file.report(['game'], phrase(packText.missingFile, { path: fields.game }));
    return {
      ...fields,
      templates,
      steps,
      code: this.code,
      designs: this.designs,
      tables: this.tables,
      maps: this.maps,
    };
  }

  private readStep(id: string, pack: PackFields, earlier: readonly Step[]): Step | undefined {
    const file = this.yaml(`${id}/step.yaml`);
    const fields = file?.read(stepSchema);
    if (!file || !fields) return undefined;
    this.requireLanguages(file, fields, pack);
    checkStepRules(
      { ...fields, roles: { ...pack.roles, ...fields.roles } },
      { earlier, ids: pack.steps.slice(0, pack.steps.indexOf(id)) },
      (path, what) => file.report(path, what),
    );

    const main = fields.kind === 'predict' ? 'program' : 'solution';
    const language = this.files.has(`${id}/${main}.pseudo`) ? 'pseudo' : 'javascript';
    const isTable = fields.kind === 'classes';
    const isMap = fields.kind === 'map';
    const ending = isMap
      ? 'map'
      : isTable || isDesignPart(fields.kind)
        ? 'yaml'
        : language === 'pseudo'
          ? 'pseudo'
          : 'js';
    const words = { ...pack.words, ...fields.words };
    const take = (path: string, field?: FieldPath): string =>
      this.take(
        plainPath(path),
        words,
        (what) => (field ? file.report(field, what) : this.complain(path, what)),
        isTable,
      );
    const own = (path: string, field: FieldPath): string =>
      take(
        this.files.has(plainPath(`${id}/${path}`)) || !this.files.has(plainPath(path))
          ? `${id}/${path}`
          : path,
        field,
      );

    const starter = `${id}/starter.${ending}`;
    const text = pack.languages.map((locale): [string, string] => [
      locale,
      this.textOf(`${id}/text.${locale}.md`) ?? '',
    ]);
    return {
      ...fields,
      id,
      language,
      text: Object.fromEntries(text),
      solution: take(`${id}/${main}.${ending}`),
      ...(isMap && { program: take(`${id}/program.js`) }),
      ...((fields.kind === 'code' || isMap || this.files.has(starter)) && { starter: take(starter) }),
      ...(fields.template !== undefined && { starter: own(fields.template, ['template']) }),
      alternatives: [...this.files.keys()]
        .filter((path) => path.startsWith(`${id}/alternatives/`) && path.endsWith(`.${ending}`))
        .sort()
        .map((path) => take(path)),
      support: fields.support.map((path, index) => take(path, ['support', index])),
      mistakes: fields.mistakes.map((mistake, index) =>
        mistake.file === undefined
          ? mistake
          : { ...mistake, file: own(mistake.file, ['mistakes', index, 'file']) },
      ),
      checks: fields.checks.map((check, index) => {
        if (check.kind === 'script') {
          const include = check.include.map((path, at) => take(path, ['checks', index, 'include', at]));
          return { ...check, include, file: own(check.file, ['checks', index, 'file']) };
        }
        if (check.kind !== 'same' || check.generator === undefined) return check;
        return { ...check, generator: own(check.generator, ['checks', index, 'generator']) };
      }),
    };
  }

  /** Notes a code or design file as part of the pack, and gives its path back. */
  private take(
    path: string,
    words: StepFields['words'],
    complain: (what: Phrase) => void,
    isTable: boolean,
  ): string {
    const text = this.files.get(path);
    if (text === undefined) {
      complain(phrase(packText.missingFile, { path }));
      return path;
    }
    for (const { 1: name = '', index } of text.matchAll(PLACEHOLDER)) {
      if (Object.hasOwn(words, name)) continue;
      this.complain(path, phrase(packText.unknownWord, { name }), text.slice(0, index).split('\n').length);
    }
    if (isTable) {
      const table = this.yaml(path)?.read(tableSchema);
      if (table) this.tables[path] = table;
    } else if (path.endsWith('.map')) this.takeMap(path, text);
    else if (!path.endsWith('.yaml')) this.code[path] = withPlainSpaces(text);
    else {
      const design = this.yaml(path)?.read(designSchema);
      if (design) this.designs[path] = design;
    }
    return path;
  }

  private takeMap(path: string, text: string): void {
    try {
      this.maps[path] = parseMap(text);
    } catch (error) {
      if (!(error instanceof MapFileError)) throw error;
      this.complain(path, error.what, error.line);
    }
  }

  /** Every text that is given by language must be there in each of the pack's languages. */
  private requireLanguages(file: YamlFile, value: unknown, pack: PackFields, path: FieldPath = []): void {
    if (typeof value !== 'object' || value === null || ['with', 'returns'].includes(String(path.at(-1))))
      return;
    const entries = Object.entries(value);
    const isText = entries.some(([key, item]) => /^(ro|en|fr)$/.test(key) && typeof item === 'string');
    if (isText) {
      const missing = pack.languages.filter((locale) => !Object.hasOwn(value, locale));
      if (missing.length > 0)
        file.report(path, phrase(packText.missingLanguage, { languages: missing.join(', ') }));
      return;
    }
    for (const [key, item] of entries)
      this.requireLanguages(file, item, pack, [...path, Array.isArray(value) ? Number(key) : key]);
  }

  private yaml(path: string): YamlFile | undefined {
    const text = this.textOf(path);
    return text === undefined ? undefined : new YamlFile(path, text, this.issues);
  }

  private textOf(path: string): string | undefined {
    const text = this.files.get(path);
    if (text === undefined) this.complain(path, phrase(packText.missingFile, { path }));
    return text;
  }

  private complain(file: string, what: Phrase, line = 1): void {
    this.issues.push({ file, line, what });
  }
}
