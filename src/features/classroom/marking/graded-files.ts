import type { Pack } from '../../../packs/pack.ts';
import { checksum } from '../../../platform/files/checksum.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { UserError } from '../../../platform/i18n/user-error.ts';
import { plainName } from '../../../platform/plain-text.ts';
import { progressId, type Content } from '../../../platform/storage/work.ts';
import type { GradableAnswer, Graded } from '../grades/model/graded.ts';
import { answersIn } from './answers.ts';
import { readOrRefuse } from './class-marking.ts';
import type { HandIn } from './hand-in.ts';
import type { RosterRow } from './roster.ts';

/** For each step: the answer as it stands, and then the earlier ones that may count in its place. */
type Contents = readonly (readonly (Content | undefined)[])[];

const contentsRead = new WeakMap<HandIn, Promise<Contents>>();

async function readContents({ file }: HandIn, pack: Pack, locale: Locale): Promise<Contents> {
  const work = await readOrRefuse(file);
  if (work instanceof UserError) throw work;
  const { steps } = answersIn(work, pack, locale);
  return steps.map(({ content, earlier }) => [content, ...earlier.map((attempt) => attempt.content)]);
}

/** It comes from the learner's first file, and so stays when they hand in again. */
function learnerIdOf({ handIn, older }: RosterRow): string {
  const first = older.reduce((found, other) => (other.number < found.number ? other : found), handIn);
  return checksum(plainName(first.learnerName)) + first.traces[0];
}

/** A class's hand-ins, to be graded. A file that was refused is no learner. */
export async function gradedFiles(
  pack: Pack,
  rows: readonly RosterRow[],
  locale: Locale,
): Promise<Omit<Graded, 'scale' | 'marksOf'>> {
  const steps = pack.steps.map((step) => ({ id: progressId(pack.id, step.id), pack, step }));
  const read = new Map<string, { row: RosterRow; contents: Contents }>();
  for (const row of rows.filter(({ handIn }) => !handIn.refusal)) {
    const contents = contentsRead.get(row.handIn) ?? readContents(row.handIn, pack, locale);
    contentsRead.set(row.handIn, contents);
    read.set(learnerIdOf(row), { row, contents: await contents });
  }
  const answerOf = (learnerId: string, stepId: string): GradableAnswer => {
    const index = steps.findIndex(({ id }) => id === stepId);
    const { row, contents } = read.get(learnerId) ?? {};
    const { state = 'not-started', verdict, earlier = -1 } = row?.handIn.cells[index] ?? {};
    return { state, verdict, content: contents?.[index]?.[earlier + 1], isLate: false };
  };
  const learners = [...read].map(([id, { row }]) => ({ id, name: row.label }));
  return { title: pack.title, steps: steps.filter(({ step }) => !step.practice), learners, answerOf };
}
