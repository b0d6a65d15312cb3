import { examPackId } from '../../../features/classroom/api/exams.ts';
import { PACK_YAML } from '../../../packs/editing/draft-files.ts';
import { withField } from '../../../packs/editing/yaml-edit.ts';
import { packFilesFrom } from '../../../packs/pack-file.ts';
import type { Pack, PackFiles } from '../../../packs/pack.ts';
import { withoutPractice } from '../../../packs/practice.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { progressId } from '../../../platform/storage/work.ts';
import { readPackOrRefuse, requireWhole } from '../../../steps/read-pack.ts';
import type { FoundStep } from '../pack-finder.ts';
import { RecentCache } from '../../../platform/recent-cache.ts';
import type { ExamKey, ExamPack, Exams } from '../store/exams.ts';
import { examRefusalText } from './words.ts';

const PARSED_PACKS = 40;

export function withPackId(files: PackFiles, id: string): PackFiles {
  return withField(files, PACK_YAML, ['id'], id);
}

/** The two packs as a test keeps them. Throws unless the second is the first one's copy for learners. */
export function examPackFrom(examId: string, given: Pick<ExamPack, 'files' | 'learnerFiles'>): ExamPack {
  const [files, learnerFiles] = [packFilesFrom(given.files), packFilesFrom(given.learnerFiles)];
  const [whole, forLearners] = [requireWhole(readPackOrRefuse(files)), readPackOrRefuse(learnerFiles)];
  const stepsOf = ({ steps }: Pack): string => steps.map(({ id }) => id).join();
  const hasSecrets = forLearners.steps.some(
    ({ hints, checks }) => hints.length > 0 || checks.some(({ hidden }) => hidden),
  );
  if (!forLearners.forTest || hasSecrets || stepsOf(withoutPractice(whole)) !== stepsOf(forLearners))
    throw refusal(examRefusalText.notForLearners);
  const id = examPackId(examId);
  return { sourceId: whole.id, files: withPackId(files, id), learnerFiles: withPackId(learnerFiles, id) };
}

export function foundSteps(pack: Pack): FoundStep[] {
  return pack.steps.map((step) => ({ id: progressId(pack.id, step.id), pack, step }));
}

function keyOf({ classroomId, id }: ExamKey): string {
  return `${classroomId} ${id}`;
}

/** The whole packs of tests. `PackFinder` knows none of them, so no call that finds a lesson's pack can reach one. */
export class ExamPacks {
  private readonly parsed = new RecentCache<Pack>(PARSED_PACKS);

  constructor(private readonly exams: Exams) {}

  of(exam: ExamKey): Pack {
    return this.parsed.get(keyOf(exam), () =>
      withoutPractice(readPackOrRefuse(this.exams.filesOf(exam, 'files'))),
    );
  }

  /** For when its files have changed, by an update or a restore. */
  forget(exam: ExamKey): void {
    this.parsed.forget(keyOf(exam));
  }
}
