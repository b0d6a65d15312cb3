import { Check, X } from 'lucide';
import { attempt } from '../../../platform/ui/dialog.ts';
import { button } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { CLASSROOM_LIMITS } from '../api/limits.ts';
import type { GameVersion, ShelfGame } from '../api/shelf.ts';
import { ask } from '../teacher/ask-dialog.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import { reviewText } from './words/review.ts';

/** One version of one game, as a teacher decides on it. */
export interface Entry {
  readonly classroomId: string;
  readonly game: ShelfGame;
  readonly version: GameVersion;
}

function idsOf({
  classroomId,
  game,
  version,
}: Entry): Record<'classroomId' | 'gameId' | 'versionId', string> {
  return { classroomId, gameId: game.id, versionId: version.id };
}

export function approveButton(entry: Entry, then: () => void): unknown {
  const approve = (): Promise<void> =>
    attempt(async () => {
      await callAsTeacher('approveGame', idsOf(entry));
      then();
    });
  return button(t(reviewText.approve), approve, { icon: Check, look: 'primary' });
}

export function refuseButton(entry: Entry, then: () => void): unknown {
  const isOnShelf = entry.version.state === 'approved';
  const label = t(isOnShelf ? reviewText.takeDown : reviewText.decline);
  const question = {
    title: `${label}: ${entry.version.title}`,
    confirm: label,
    warning: isOnShelf ? t(reviewText.takeDownWarning) : undefined,
    field: { label: t(reviewText.note), length: CLASSROOM_LIMITS.gameNoteLength },
  };
  const refuse = async (note: string): Promise<void> => {
    await callAsTeacher('refuseGame', { ...idsOf(entry), note });
    then();
  };
  return button(label, () => ask(question, refuse), { icon: X });
}
