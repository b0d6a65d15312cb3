import { html } from 'lit';
import { buildPage, type Page } from '../../../platform/ui/page.ts';
import { CLASS_TABS, isClassTab, type ClassTab } from '../teacher/class-tabs.ts';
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
    const tab: ClassTab | undefined = isClassTab(view) ? CLASS_TABS[view] : undefined;
    if (tab?.open) return tab.open(own, room, ...address.slice(2));
    room.view = view === 'grid' ? 'grid' : 'wall';
    return () => html`<ap-room-page .room=${room}></ap-room-page>`;
  });
}
