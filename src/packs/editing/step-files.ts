import type { PackFiles } from '../pack.ts';
import { plainPath } from '../plain-path.ts';
import { fileText, PACK_YAML, pathsUnder, stepYaml } from './draft-files.ts';
import { asString, asStrings } from '../unknown-values.ts';
import { readField } from './yaml-edit.ts';
import { kindNamed, endingOf, type StepKind, type StepKinds } from '../step-kind.ts';
import type { Language } from '../../language/source.ts';

/** Where the parts of one step lie, whether or not they are written yet. Paths are from the pack's root. */
export interface StepFiles {
  readonly id: string;
  readonly kind: StepKind;
  readonly language: Language;
  readonly ending: string;
  readonly yaml: string;
  readonly solution: string;
  readonly starter: string;
  readonly alternatives: readonly string[];
  readonly program?: string;
}

export function stepIdsOf(files: PackFiles): string[] {
  return asStrings(readField(files, PACK_YAML, ['steps']));
}

export function findStepFiles(kinds: StepKinds, files: PackFiles, id: string): StepFiles {
  const kind = kindNamed(kinds, readField(files, stepYaml(id), ['kind']));
  const { solution = 'solution', starterField, program } = kind.files;
  const language = fileText(files, `${id}/${solution}.pseudo`) === undefined ? 'javascript' : 'pseudo';
  const ending = endingOf(kind, language);
  const otherStarter = starterField && asString(readField(files, stepYaml(id), [starterField]));
  return {
    id,
    kind,
    language,
    ending,
    yaml: stepYaml(id),
    solution: `${id}/${solution}.${ending}`,
    starter: otherStarter ? namedPath(files, id, otherStarter) : `${id}/starter.${ending}`,
    alternatives: pathsUnder(files, `${id}/alternatives`).filter((path) => path.endsWith(`.${ending}`)),
    program: program && `${id}/${program}`,
  };
}

export function textPath(stepId: string, language: string): string {
  return `${stepId}/text.${language}.md`;
}

/** A file that a step names is looked for in its folder, and then from the pack's root. */
export function namedPath(files: PackFiles, stepId: string, name: string): string {
  const own = `${stepId}/${name}`;
  return plainPath(fileText(files, own) !== undefined || fileText(files, name) === undefined ? own : name);
}

/** Every file that a step's fields name. */
export function pathsNamedBy(files: PackFiles, stepId: string): string[] {
  const textsIn = (value: unknown): string[] =>
    typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [asString(value)];
  const names = textsIn(readField(files, stepYaml(stepId))).filter((name) => /^\S+\.\w+$/.test(name));
  return names.flatMap((name) => [plainPath(name), namedPath(files, stepId, name)]);
}
