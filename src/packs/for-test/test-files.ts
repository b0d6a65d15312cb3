import { translate } from '../../platform/i18n/message.ts';
import { PLACEHOLDER } from '../../platform/i18n/template.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { fileText, PACK_YAML, stepYaml } from '../editing/draft-files.ts';
import { textPath } from '../editing/step-files.ts';
import { readField, withField } from '../editing/yaml-edit.ts';
import { FORMAT_FOR_TEST } from '../limits.ts';
import { textIn, type Pack, type PackFiles, type Step } from '../pack.ts';
import { worthOf } from '../points.ts';
import { endingOf, kindNamed, type StepKinds } from '../step-kind.ts';
import { forTestText } from '../words/for-test.ts';
import type { StepExamples } from './examples.ts';
import { holdsPartOfSolution } from './giveaways.ts';

// Nothing is taken out of the pack. The file is built anew from what a learner needs, so that a comment, a stray file
// or a field that is added one day stays out of it.

/** A pack that has been read, and its files with no diffs among them. */
export interface WholePack {
  readonly kinds: StepKinds;
  readonly pack: Pack;
  readonly files: PackFiles;
}

function yamlFile(path: string, value: unknown): PackFiles {
  return withField({}, path, [], value);
}

function unlessEmpty<Items extends object>(items: Items): Items | undefined {
  return Object.keys(items).length > 0 ? items : undefined;
}

/** The starter of a step that goes on from an earlier one usually solves that one. The earlier starter then stands in. */
function ownerOfStarter(whole: WholePack, step: Step): Step {
  const { pack, files } = whole;
  const origin = pack.steps.find(({ id }) => id === step.startFrom);
  if (!origin || !step.starter || origin.language !== step.language) return step;
  const earlier = ownerOfStarter(whole, origin);
  const starter = fileText(files, step.starter) ?? '';
  return earlier !== origin || holdsPartOfSolution(files, origin, starter) ? earlier : step;
}

function starterFile({ kinds, files }: WholePack, step: Step, { starter }: Step): PackFiles {
  if (starter === undefined) return {};
  const ending = endingOf(kindNamed(kinds, step.kind), step.language);
  const path = `${step.id}/starter.${ending}`;
  // A learner never sees the comments of a YAML file, so its author may have written anything there.
  if (ending === 'yaml') return { [path]: '{}\n', ...yamlFile(path, readField(files, starter)) };
  return { [path]: fileText(files, starter) ?? '' };
}

function taskFiles({ languages }: Pack, step: Step, goal?: readonly string[]): PackFiles {
  return Object.fromEntries(
    languages.map((locale) => {
      const picture =
        goal && `\n\n${translate(locale, forTestText.goal)}\n\n\`\`\`screen\n${goal.join('\n')}\n\`\`\`\n`;
      return [textPath(step.id, locale), textIn(step.text, locale) + (picture ?? '')];
    }),
  );
}

function refuseSecretFiles({ pack }: WholePack, step: Step): void {
  for (const other of pack.steps) {
    const path = [other.solution, ...other.alternatives].find((each) => step.support.includes(each));
    if (path) throw refusal(forTestText.needsSolution, { step: step.id, path });
  }
}

async function filesOfStep(whole: WholePack, step: Step, examples: StepExamples): Promise<PackFiles> {
  const { kinds, pack, files } = whole;
  refuseSecretFiles(whole, step);
  const textOf = (path: string): string => fileText(files, path) ?? '';
  const own = await kindNamed(kinds, step.kind).forTest?.({ pack, step, textOf });
  const owner = ownerOfStarter(whole, step);
  const given = [...step.support, ...(step.program ? [step.program] : [])];
  const programs = {
    ...starterFile(whole, step, owner),
    ...Object.fromEntries(given.map((path) => [path, textOf(path)])),
    ...own?.files,
  };
  const used = new Set(
    Array.from(JSON.stringify([programs, own?.fields]).matchAll(PLACEHOLDER), ([, name]) => name),
  );
  const words = Object.entries({ ...pack.words, ...owner.words, ...step.words });
  const fields = {
    kind: step.kind,
    title: step.title,
    points: worthOf(step),
    ...own?.fields,
    ...examples.fields,
    startFrom: step.startFrom,
    support: unlessEmpty(step.support),
    map: step.map,
    words: unlessEmpty(Object.fromEntries(words.filter(([name]) => used.has(name)))),
    checks: unlessEmpty(examples.checks),
    laterChecks: unlessEmpty(examples.laterChecks),
  };
  return { ...programs, ...taskFiles(pack, step, examples.goal), ...yamlFile(stepYaml(step.id), fields) };
}

/** The files that a learner may have in a test. */
export async function buildTestFiles(
  whole: WholePack,
  examplesOf: (step: Step) => Promise<StepExamples>,
): Promise<PackFiles> {
  const { id, version, languages, title, description, picture, steps } = whole.pack;
  const cover = { id, version, languages, title, description, picture, steps: steps.map((step) => step.id) };
  const files = { ...yamlFile(PACK_YAML, { format: FORMAT_FOR_TEST, forTest: true, ...cover }) };
  for (const step of steps) Object.assign(files, await filesOfStep(whole, step, await examplesOf(step)));
  return files;
}
