import { phrase, say } from '../../../platform/i18n/message.ts';
import { starterText } from '../words/starters.ts';
import type { PackFiles } from '../../../packs/pack.ts';
import { plainPath } from '../../../packs/plain-path.ts';
import { writeMap } from '../../../maps/map-file.ts';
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
import { asFields, asList, asString } from '../../../packs/editing/loose.ts';
import { FIRST_MAP, newCheck } from '../../../packs/editing/new-check.ts';
import {
  namedPath,
  pathsNamedBy,
  stepFilesOf,
  stepIdsOf,
  textPath,
  type StepFiles,
} from '../../../packs/editing/step-files.ts';
import { languagesOf, shownIn, textFor, textOfPhrase } from '../../../packs/editing/texts.ts';
import { readField, withField, withItem, withItemMoved } from '../../../packs/editing/yaml-edit.ts';

export const NEW_STEP_KINDS = [
  'code',
  'predict',
  'interface',
  'variables',
  'sketch',
  'classes',
  'pseudo',
  'map',
] as const;
export type NewStepKind = (typeof NEW_STEP_KINDS)[number];

const FIRST_CHECKS = {
  interface: 'screens',
  variables: 'variables',
  sketch: 'sketch',
  classes: 'table',
} as const;

/** Random, so that a new step never inherits the learners' answers to a deleted one. */
export function newStepId(files: PackFiles, kind: string): string {
  const id = `${kind}-${randomId().slice(0, 6)}`;
  return pathsUnder(files, id).length > 0 ? newStepId(files, kind) : id;
}

export function addStep(files: PackFiles, id: string, kind: NewStepKind): PackFiles {
  const title = textOfPhrase(files, phrase(starterText.stepTitle, { number: stepIdsOf(files).length + 1 }));
  const texts = languagesOf(files).map((language) => textPath(id, language));
  const isCode = kind === 'code' || kind === 'pseudo';
  const ending = kind === 'code' ? 'js' : isCode ? 'pseudo' : kind === 'map' ? 'map' : 'yaml';
  const answers =
    kind === 'predict' ? [`${id}/program.js`] : [`${id}/solution.${ending}`, `${id}/starter.${ending}`];
  const checks =
    isCode || kind === 'predict' || kind === 'map' ? undefined : [newCheck(files, FIRST_CHECKS[kind])];
  const paths = [...texts, ...answers, ...(kind === 'map' ? [`${id}/program.js`] : [])];
  const blank = paths.reduce(
    (all, path) => withFile(all, path, path.endsWith('.map') ? writeMap(FIRST_MAP) : ''),
    files,
  );
  const written = withField(blank, stepYaml(id), [], { kind: isCode ? undefined : kind, title, checks });
  return withItem(written, PACK_YAML, ['steps'], id);
}

export function moveStep(files: PackFiles, from: number, to: number): PackFiles {
  return withItemMoved(files, PACK_YAML, ['steps'], from, to);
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
  return moveStep(listed, ids.length, ids.indexOf(id) + 1);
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
  let rest = withItemMoved(files, PACK_YAML, ['steps'], index);
  for (const other of stepIdsOf(rest).map(stepYaml)) {
    if (readField(rest, other, ['startFrom']) === id) rest = withField(rest, other, ['startFrom'], undefined);
  }
  if (readField(rest, PACK_YAML, ['game']) === id) rest = withField(rest, PACK_YAML, ['game'], undefined);
  return stepIdsOf(rest).includes(id) ? rest : withoutUnnamed(rest, pathsUnder(rest, id));
}

/** Both a mistake and another valid answer are most easily made by changing the solution. */
function withCopyOfSolution(files: PackFiles, step: StepFiles, stem: string): [PackFiles, string] {
  const path = freePath(files, `${step.id}/${stem}`, step.ending);
  return [withFile(files, path, fileText(files, step.solution) ?? ''), path];
}

export function addAlternative(files: PackFiles, id: string): PackFiles {
  return withCopyOfSolution(files, stepFilesOf(files, id), 'alternatives/answer')[0];
}

export function addMistake(files: PackFiles, id: string): PackFiles {
  const step = stepFilesOf(files, id);
  if (step.kind === 'predict') return withItem(files, step.yaml, ['mistakes'], { answer: '', message: '' });
  const [next, path] = withCopyOfSolution(files, step, 'mistakes/mistake');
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
