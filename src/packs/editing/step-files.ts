import { isDesignPart } from '../../steps/design/model/design.ts';
import type { PackFiles } from '../pack.ts';
import { plainPath } from '../plain-path.ts';
import type { StepFields } from '../schema.ts';
import { CHECKS_OF_KIND } from '../step-rules.ts';
import { fileText, PACK_YAML, pathsUnder, stepYaml } from './draft-files.ts';
import { asString, asStrings } from './loose.ts';
import { readField } from './yaml-edit.ts';

export type StepKind = StepFields['kind'];

/** Where the parts of one step lie, whether or not they are written yet. Paths are from the pack's root. */
export interface StepFiles {
  readonly id: string;
  readonly kind: StepKind;
  readonly ending: 'js' | 'pseudo' | 'yaml' | 'map';
  readonly yaml: string;
  readonly solution: string;
  readonly starter: string;
  readonly alternatives: readonly string[];
}

export function stepIdsOf(files: PackFiles): string[] {
  return asStrings(readField(files, PACK_YAML, ['steps']));
}

export function stepFilesOf(files: PackFiles, id: string): StepFiles {
  const given = asString(readField(files, stepYaml(id), ['kind']));
  const kind = Object.hasOwn(CHECKS_OF_KIND, given) ? (given as StepKind) : 'code';
  const main = `${id}/${kind === 'predict' ? 'program' : 'solution'}`;
  const isPseudo = fileText(files, `${main}.pseudo`) !== undefined;
  const ending =
    kind === 'map' ? kind : isDesignPart(kind) || kind === 'classes' ? 'yaml' : isPseudo ? 'pseudo' : 'js';
  const template = asString(readField(files, stepYaml(id), ['template']));
  return {
    id,
    kind,
    ending,
    yaml: stepYaml(id),
    solution: `${main}.${ending}`,
    starter: template ? namedPath(files, id, template) : `${id}/starter.${ending}`,
    alternatives: pathsUnder(files, `${id}/alternatives`).filter((path) => path.endsWith(`.${ending}`)),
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
