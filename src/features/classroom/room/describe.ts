import { roomText } from './words/room.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import type { Presence } from '../api/model.ts';
import { plainTitle } from '../marking/describe.ts';
import { stepOfWork, type Seat } from './model/room-state.ts';
import type { RoomPacks } from './room-packs.ts';
import { stepLabels } from '../../../packs/step-labels.ts';

export function namesOf(seat: Seat, partner?: Seat): string {
  return partner ? t(roomText.together, { first: seat.name, second: partner.name }) : seat.name;
}

export function duration(ms: number): string {
  const count = Math.max(0, Math.floor(ms / 60_000));
  return count < 100 ? t(roomText.minutes, { count }) : t(roomText.hours, { count: Math.round(count / 60) });
}

/** A step is named in the teacher's language, once its pack has come. */
export function describePlace(
  packs: RoomPacks,
  place: Presence['place'],
): { number?: string; title: string } {
  if (!place) return { title: t(roomText.nothingOpen) };
  const address = stepOfWork(place.workId);
  if (!address) return { title: t(roomText.ownProgram, { title: place.title }) };
  const steps = packs.get(address.packId)?.steps ?? [];
  const index = steps.findIndex(({ id }) => id === address.stepId);
  const [step, number] = [steps[index], stepLabels(steps)[index]];
  return step
    ? { number, title: `${number}. ${plainTitle(locale.value, step.title)}` }
    : { title: place.title };
}
