import { html } from 'lit';
import { buildPage, type Page } from '../../../platform/ui/page.ts';
import { forTeacher } from '../teacher/trouble-page.ts';
import './ap-room-page.ts';
import { LiveRoom } from './live-room.ts';

/** Opens any address that `addresses.ts` makes. */
export function openRoom(...address: (string | undefined)[]): Promise<Page> {
  return forTeacher(() => openView(address));
}

function openView(address: (string | undefined)[]): Promise<Page> {
  const [classroomId = '', view, learnerId = '', ...rest] = address;
  return buildPage(async (own) => {
    const room = await LiveRoom.open(own, classroomId);
    if (view === 'work')
      return (await import('./work/open-work.ts')).openWork(own, room, learnerId, rest.join('/'));
    if (view === 'projector') {
      const [version = '', ...workId] = rest;
      const { openProjector } = await import('./projector/open-projector.ts');
      return openProjector(own, room, learnerId, version, workId.join('/'));
    }
    if (view === 'shelf') {
      const { openTeacherShelf } = await import('../shelf/open-teacher-shelf.ts');
      return openTeacherShelf(own, room, address[2], address[3]);
    }
    room.view = view === 'grid' ? 'grid' : 'wall';
    return () => html`<ap-room-page .room=${room}></ap-room-page>`;
  });
}
