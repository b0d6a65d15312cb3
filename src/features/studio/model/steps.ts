import { phrase, say } from '../../../platform/i18n/message.ts';
import { starterText } from '../words/starters.ts';
import { FORMAT_WITH_PRACTICE } from '../../../packs/limits.ts';
import type { PackFiles } from '../../../packs/pack.ts';
import { plainPath } from '../../../packs/plain-path.ts';
import { randomId } from '../../../platform/storage/work.ts';
import {
  fileText,
  freePath,
  PACK_YAML,
  pathsUnder,
  stepYaml,
  withFile,
  withoutFiles,
} from '../../../packs/editing/draft-files.ts';
import { asFields, asList, asString, type Fields } from '../../../packs/unknown-values.ts';
import { withFormat } from '../../../packs/editing/format.ts';
import { newCheck } from '../../../packs/editing/new-check.ts';
import {
  namedPath,
  pathsNamedBy,
  stepIdsOf,
  textPath,
  type StepFiles,
} from '../../../packs/editing/step-files.ts';
import { languagesOf, shownIn, textFor, textOfPhrase } from '../../../packs/editing/texts.ts';
import { readField, withField, withItem, withItemMoved } from '../../../packs/editing/yaml-edit.ts';
import { withChaptersForMove, withChaptersForRemoval } from './chapters.ts';
import { stepFilesOf } from './step-files.ts';
import { endingOf, type StepKind } from '../../../packs/step-kind.ts';
import type { Language } from '../../../language/source.ts';
import { STEP_KINDS } from '../../../steps/kinds.ts';

/** Random, so that a new step never inherits the learners' answers to a deleted one. */
export function newStepId(files: PackFiles, kind: string): string {
  const id = `${kind}-${randomId().slice(0, 6)}`;
  return pathsUnder(files, id).length > 0 ? newStepId(files, kind) : id;
}

export function addStep(
  files: PackFiles,
  id: string,
  kind: StepKind,
  language: Language = 'javascript',
  fields: Fields = {},
): PackFiles {
  const { format, solution, starter, program } = kind.files;
  const answers = [solution ?? [], starter === 'none' ? [] : 'starter'].flat();
  const blanks = {
    ...Object.fromEntries(languagesOf(files).map((locale) => [textPath(id, locale), ''])),
    ...Object.fromEntries(
      answers.map((name) => [`${id}/${name}.${endingOf(kind, language)}`, format?.blank?.() ?? '']),
    ),
    ...(program && { [`${id}/${program}`]: '' }),
  };
  const withBlanks = Object.entries(blanks).reduce((all, [path, text]) => withFile(all, path, text), files);
  const written = withField(withBlanks, stepYaml(id), [], {
    kind: kind === STEP_KINDS[0] ? undefined : kind.name,
    title: textOfPhrase(files, phrase(starterText.stepTitle, { number: stepIdsOf(files).length + 1 })),
    checks: kind.firstCheck && [newCheck(files, kind.firstCheck)],
    ...fields,
  });
  const listed = withItem(written, PACK_YAML, ['steps'], id);
  return kind.fieldFormats?.kind ? withFormat(listed, kind.fieldFormats.kind) : listed;
}

/** Only practice is offered as help, so a step that becomes required stops being offered. */
export function withPractice(files: PackFiles, id: string, isOn: boolean): PackFiles {
  const marked = withField(files, stepYaml(id), ['practice'], isOn || undefined);
  return isOn
    ? withFormat(marked, FORMAT_WITH_PRACTICE)
    : withField(marked, stepYaml(id), ['helpsWith'], undefined);
}

export function moveStep(files: PackFiles, from: number, to: number): PackFiles {
  return withItemMoved(withChaptersForMove(files, from, to), PACK_YAML, ['steps'], from, to);
}

export function duplicateStep(files: PackFiles, id: string, copyId: string): PackFiles {
  const copied = pathsUnder(files, id).reduce(
    (all, path) => withFile(all, copyId + path.slice(id.length), fileText(files, path) ?? ''),
    files,
  );
  const before = readField(files, stepYaml(id), ['title']);
  const title = textFor(languagesOf(files), (language) =>
    say(language, phrase(starterText.copy, { title: shownIn(before, language) })),
  );
  const ids = stepIdsOf(files);
  const listed = withItem(
    withField(copied, stepYaml(copyId), ['title'], title),
    PACK_YAML,
    ['steps'],
    copyId,
  );
  return withItemMoved(listed, PACK_YAML, ['steps'], ids.length, ids.indexOf(id) + 1);
}

/** Steps share files, so one goes only when no step names it. */
function withoutUnnamed(files: PackFiles, paths: readonly string[]): PackFiles {
  const templates = asList(readField(files, PACK_YAML, ['templates'])).map((each) =>
    plainPath(asString(asFields(each).file)),
  );
  const named = new Set([...templates, ...stepIdsOf(files).flatMap((id) => pathsNamedBy(files, id))]);
  return withoutFiles(
    files,
    paths.filter((path) => !named.has(path)),
  );
}

export function removeStep(files: PackFiles, id: string): PackFiles {
  const index = stepIdsOf(files).indexOf(id);
  if (index < 0) return files;
  let rest = withItemMoved(withChaptersForRemoval(files, id), PACK_YAML, ['steps'], index);
  for (const other of stepIdsOf(rest).map(stepYaml)) {
    if (readField(rest, other, ['startFrom']) === id) rest = withField(rest, other, ['startFrom'], undefined);
    const helped = asList(readField(rest, other, ['helpsWith'])).indexOf(id);
    if (helped >= 0) rest = withItemMoved(rest, other, ['helpsWith'], helped);
  }
  if (readField(rest, PACK_YAML, ['game']) === id) rest = withField(rest, PACK_YAML, ['game'], undefined);
  return stepIdsOf(rest).includes(id) ? rest : withoutUnnamed(rest, pathsUnder(rest, id));
}

/** Both a mistake and another valid answer are most easily made by changing the solution. */
function withCopyOfSolution(
  files: PackFiles,
  step: StepFiles,
  stem: string,
): { files: PackFiles; path: string } {
  const path = freePath(files, `${step.id}/${stem}`, step.ending);
  return { files: withFile(files, path, fileText(files, step.solution) ?? ''), path };
}

export function addAlternative(files: PackFiles, id: string): PackFiles {
  return withCopyOfSolution(files, stepFilesOf(files, id), 'alternatives/answer').files;
}

export function addMistake(files: PackFiles, id: string): PackFiles {
  const step = stepFilesOf(files, id);
  if (step.kind.files.answerOfText)
    return withItem(files, step.yaml, ['mistakes'], { answer: '', message: '' });
  const { files: next, path } = withCopyOfSolution(files, step, 'mistakes/mistake');
  return withItem(next, step.yaml, ['mistakes'], { file: path.slice(id.length + 1), message: '' });
}

export function mistakePaths(files: PackFiles, id: string): string[] {
  return asList(readField(files, stepYaml(id), ['mistakes'])).map((_, index) =>
    namedPath(files, id, asString(readField(files, stepYaml(id), ['mistakes', index, 'file']))),
  );
}

export function removeMistake(files: PackFiles, id: string, index: number): PackFiles {
  const own = mistakePaths(files, id).filter(
    (path, at) => at === index && path.startsWith(`${id}/mistakes/`),
  );
  return withoutUnnamed(withItemMoved(files, stepYaml(id), ['mistakes'], index), own);
}
