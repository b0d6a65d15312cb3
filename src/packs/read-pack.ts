import { phrase, type Phrase } from '../platform/i18n/message.ts';
import { packText } from './words/packs.ts';
import { PLACEHOLDER } from '../platform/i18n/template.ts';
import { withPlainSpaces } from '../platform/files/text-file.ts';
import { checkChapterRules } from './chapter-rules.ts';
import { expandDiffs } from './expand-diffs.ts';
import {
  FORMAT_FOR_TEST,
  FORMAT_WITH_LEVEL,
  FORMAT_WITH_HIDDEN,
  FORMAT_WITH_POINTS,
  FORMAT_WITH_PRACTICE,
  PACK_FORMAT,
} from './limits.ts';
import type { Pack, PackFiles, PackIssue, Step } from './pack.ts';
import { VALUE_FIELDS } from './fields.ts';
import { plainPath } from './plain-path.ts';
import type { PackFields, StepFields } from './schema.ts';
import { PackSchemas } from './schema.ts';
import { checkStepRules } from './step-rules.ts';
import { YamlFile, type FieldPath } from './yaml-file.ts';
import { kindNamed, endingOf, type StepKinds, type StepKind } from './step-kind.ts';
import { WORDING_FIELDS, type Check, type NamedFiles } from './check-kind.ts';
import { answerFile } from './answer-file.ts';

export type PackReading =
  { readonly pack: Pack } | { readonly pack?: undefined; readonly issues: readonly PackIssue[] };

export function packReader(kinds: StepKinds): (files: PackFiles) => PackReading {
  const schemas = new PackSchemas(kinds);
  return (written) => {
    const { files, issues, asWritten } = expandDiffs(written);
    if (issues.length > 0) return { issues };
    const texts = new Map(Object.entries(files).map(([path, text]) => [plainPath(path), text]));
    const reader = new PackReader(kinds, schemas, texts);
    const pack = reader.read();
    return pack && reader.issues.length === 0 ? { pack } : { issues: reader.issues.map(asWritten) };
  };
}

function withRelease1Fields(check: Check, asRelease1: Check | undefined): Check {
  const differing = Object.entries(asRelease1 ?? {}).filter(
    ([name, value]) =>
      !WORDING_FIELDS.has(name) && JSON.stringify(value) !== JSON.stringify(Reflect.get(check, name)),
  );
  return differing.length > 0 ? { ...check, release1Fields: Object.fromEntries(differing) } : check;
}

/** Fields of any step or check that the first format lacks. */
const COMMON_FORMATS = {
  points: FORMAT_WITH_POINTS,
  hidden: FORMAT_WITH_HIDDEN,
  practice: FORMAT_WITH_PRACTICE,
};

/** Where a file is named, and the words that it may use. */
interface Mention {
  readonly words: StepFields['words'];
  readonly report: (what: Phrase) => void;
}

class PackReader {
  readonly issues: PackIssue[] = [];
  private readonly code: Record<string, string> = {};
  private readonly byKind: Record<string, { answers: Record<string, unknown>; packFields?: unknown }> = {};

  constructor(
    private readonly kinds: StepKinds,
    private readonly schemas: PackSchemas,
    private readonly files: ReadonlyMap<string, string>,
  ) {}

  read(): Pack | undefined {
    const file = this.yaml('pack.yaml');
    const format = file?.peek('format');
    if (typeof format === 'number' && format > PACK_FORMAT)
      return void file?.report(['format'], phrase(packText.newerFormat));
    const read = file?.read(this.schemas.pack);
    if (!file || !read) return undefined;
    const { common: fields, own } = read;
    for (const part of [fields, ...Object.values(own)]) this.requireLanguages(file, part, fields);
    for (const name of ['level', 'after'] as const)
      if (fields[name] && fields.format < FORMAT_WITH_LEVEL)
        file.report([name], phrase(packText.fieldNeedsFormat, { format: FORMAT_WITH_LEVEL }));
    if (fields.forTest && fields.format < FORMAT_FOR_TEST)
      file.report(['forTest'], phrase(packText.fieldNeedsFormat, { format: FORMAT_FOR_TEST }));
    for (const kind of this.kinds) {
      const packFields = kind.packFields?.read(own[kind.name] ?? {}, (path, field) =>
        this.readAnswer(kind, plainPath(path), {
          words: fields.words,
          report: (what) => file.report(field, what),
        }),
      );
      this.byKind[kind.name] = { answers: {}, packFields };
    }
    const steps: Step[] = [];
    fields.steps.forEach((id, index) => {
      if (fields.steps.indexOf(id) < index)
        return file.report(['steps', index], phrase(packText.stepTwice, { id }));
      const step = this.readStep(id, fields, steps);
      if (step) steps.push(step);
    });
    if (fields.game && !fields.steps.includes(fields.game))
      file.report(['game'], phrase(packText.missingFile, { path: fields.game }));
    if (steps.length === fields.steps.length && steps.every(({ practice }) => practice))
      file.report(['steps'], phrase(packText.onlyPractice));
    checkChapterRules(fields, file);
    return { ...fields, steps, code: this.code, byKind: this.byKind };
  }

  private readStep(id: string, pack: PackFields, earlier: readonly Step[]): Step | undefined {
    const file = this.yaml(`${id}/step.yaml`);
    const kind = kindNamed(this.kinds, file?.peek('kind'));
    const read = file?.read(this.schemas.step(kind));
    if (!file || !read) return undefined;
    const { common: fields, own } = read;
    for (const part of [fields, own]) this.requireLanguages(file, part, pack);
    // An older reader would call such a field a mistake, where it should say that the pack is newer.
    const requireFormats = (part: object, formats: StepKind['fieldFormats'], path: FieldPath): void => {
      for (const [name, format] of Object.entries(formats ?? {}))
        if (Object.hasOwn(part, name) && pack.format < format)
          file.report([...path, name], phrase(packText.fieldNeedsFormat, { format }));
    };
    requireFormats({ ...own, kind: kind.name }, kind.fieldFormats, []);
    requireFormats(fields, COMMON_FORMATS, []);
    for (const [index, check] of fields.checks.entries()) {
      const checkKind = kind.checks.find(({ name }) => name === check.kind);
      requireFormats(check, { ...COMMON_FORMATS, ...checkKind?.fieldFormats }, ['checks', index]);
    }
    const settings = kind.settingsOf?.(own, this.byKind[kind.name]?.packFields) ?? own;
    const before = {
      earlier,
      ids: pack.steps.slice(0, pack.steps.indexOf(id)),
      others: pack.steps.filter((other) => other !== id),
    };
    checkStepRules(
      kind,
      { ...fields, settings, format: pack.format, forTest: pack.forTest },
      before,
      file.report.bind(file),
    );

    const rules = kind.files;
    const programs = pack.forTest ? [rules.solution, 'starter'] : [rules.solution];
    const language = programs.some((name) => this.files.has(`${id}/${name}.pseudo`))
      ? 'pseudo'
      : 'javascript';
    const ending = endingOf(kind, language);
    const solution = rules.solution ? `${id}/${rules.solution}.${ending}` : '';
    const mention = (path: string, field?: FieldPath): Mention => ({
      words: { ...pack.words, ...fields.words },
      report: (what) => (field ? file.report(field, what) : this.report(path, what)),
    });
    const program = (path: string, field?: FieldPath): string =>
      this.takeProgram(plainPath(path), mention(path, field));
    const answer = (path: string, field?: FieldPath): string =>
      this.takeAnswer(kind, plainPath(path), mention(path, field));
    const named = (name: string): string =>
      this.files.has(plainPath(`${id}/${name}`)) || !this.files.has(plainPath(name)) ? `${id}/${name}` : name;

    const starter = (): string | undefined => {
      const { starterField = '' } = rules;
      const other: unknown = Reflect.get(own, starterField);
      const usual = `${id}/starter.${ending}`;
      if (typeof other === 'string') return answer(named(other), [starterField]);
      const isThere = rules.starter === 'required' || (rules.starter === 'optional' && this.files.has(usual));
      return isThere ? answer(usual) : undefined;
    };
    const scripts: string[] = [];
    const withFiles = (check: Check, index: number): Check => {
      const shared = (path: string, ...field: FieldPath): string => {
        scripts.push(plainPath(path));
        return program(path, ['checks', index, ...field]);
      };
      const files: NamedFiles = { shared, own: (name, ...field) => shared(named(name), ...field) };
      return kind.checks.find(({ name }) => name === check.kind)?.withFiles?.(check, files) ?? check;
    };
    const release1Checks = file.readAsRelease1(this.schemas.step(kind))?.common.checks;
    const text = pack.languages.map((locale): [string, string] => [
      locale,
      this.textOf(`${id}/text.${locale}.md`) ?? '',
    ]);
    return {
      ...fields,
      id,
      language,
      settings,
      text: Object.fromEntries(text),
      solution: !solution || (pack.forTest && !this.files.has(solution)) ? solution : answer(solution),
      program: rules.program && program(`${id}/${rules.program}`),
      starter: starter(),
      alternatives: [...this.files.keys()]
        .filter((path) => path.startsWith(`${id}/alternatives/`) && path.endsWith(`.${ending}`))
        .sort()
        .map((path) => answer(path)),
      support: fields.support.map((path, index) => program(path, ['support', index])),
      mistakes: fields.mistakes.map((mistake, index) =>
        mistake.file === undefined
          ? mistake
          : { ...mistake, file: answer(named(mistake.file), ['mistakes', index, 'file']) },
      ),
      checks: fields.checks
        .map((check, index) => withRelease1Fields(check, release1Checks?.[index]))
        .map(withFiles),
      scripts,
      ...(kind.isForTeacher && { isForTeacher: true }),
    };
  }

  /** Notes a program as part of the pack, and gives its path back. */
  private takeProgram(path: string, mention: Mention): string {
    const text = this.mentionedText(path, mention);
    if (text !== undefined) this.code[path] = withPlainSpaces(text);
    return path;
  }

  private takeAnswer(kind: StepKind, path: string, mention: Mention): string {
    if (!kind.files.format) return this.takeProgram(path, mention);
    const data = this.byKind[kind.name];
    if (data) data.answers[path] = this.readAnswer(kind, path, mention);
    return path;
  }

  private readAnswer(kind: StepKind, path: string, mention: Mention): unknown {
    const text = this.mentionedText(path, mention);
    return text === undefined ? undefined : kind.files.format?.read(answerFile(path, text, this.issues));
  }

  private mentionedText(path: string, { words, report }: Mention): string | undefined {
    const text = this.files.get(path);
    if (text === undefined) return void report(phrase(packText.missingFile, { path }));
    for (const { 1: name = '', index } of text.matchAll(PLACEHOLDER)) {
      if (Object.hasOwn(words, name)) continue;
      this.report(path, phrase(packText.unknownWord, { name }), text.slice(0, index).split('\n').length);
    }
    return text;
  }

  /** Every text that is given by language must be there in each of the pack's languages. */
  private requireLanguages(file: YamlFile, value: unknown, pack: PackFields, path: FieldPath = []): void {
    if (typeof value !== 'object' || value === null || VALUE_FIELDS.includes(String(path.at(-1)))) return;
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
    if (text === undefined) this.report(path, phrase(packText.missingFile, { path }));
    return text;
  }

  private report(file: string, what: Phrase, line = 1): void {
    this.issues.push({ file, line, what });
  }
}
