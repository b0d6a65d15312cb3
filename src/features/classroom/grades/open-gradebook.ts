import { html } from 'lit';
import type { Own, Render } from '../../../platform/ui/page.ts';
import type { LiveRoom } from '../room/live-room.ts';
import './ap-gradebook-page.ts';
import { openGrades } from './open-grades.ts';
import { Refreshed } from './refreshed.ts';
import { afterSaves, serverSource } from './server-source.ts';

/** Opens any address that `gradesAddress` makes. */
export async function openGradebook(
  own: Own,
  room: LiveRoom,
  [gradableId, ...place]: readonly (string | undefined)[],
): Promise<Render> {
  if (gradableId) return openGrades(own, serverSource(room, gradableId), place);
  const gradebook = own(await Refreshed.open(() => afterSaves('gradebook', { classroomId: room.id })));
  return () => html`<ap-gradebook-page .room=${room} .gradebook=${gradebook}></ap-gradebook-page>`;
}
