import { html } from 'lit';
import { Compass } from 'lucide';
import { appText } from '../platform/ui/words/app.ts';
import { emptyState } from '../platform/ui/parts.ts';
import { loadWasm } from '../runs/browser/engine.ts';
import { loadPack } from '../features/pack-library/pack-library.ts';
import { href, renameAddress } from '../platform/ui/address.ts';
import { t } from '../platform/ui/settings.ts';
import { NOBODY, personAtLoad } from '../platform/storage/people.ts';
import { interruption, isLocked } from '../platform/ui/visit.ts';
import { isTeacher } from '../features/classroom/teacher/teacher-person.ts';
import { learnerReady } from './learner.ts';
import type { Page } from '../platform/ui/page.ts';

type Route = (...parts: (string | undefined)[]) => Promise<Page>;

// Until the teacher's side has loaded, and found a sign-in.
isLocked.value = isTeacher();

const playground = async (): Promise<typeof import('../features/programs/open-program.ts')> =>
  import('../features/programs/open-program.ts');

const games = (): Promise<typeof import('../features/programs/open-game.ts')> =>
  import('../features/programs/open-game.ts');

const online = (): Promise<typeof import('../features/online/open-online.ts')> =>
  import('../features/online/open-online.ts');

const shelf = (): Promise<typeof import('../features/classroom/shelf/open-shelf.ts')> =>
  import('../features/classroom/shelf/open-shelf.ts');

const teacher = (): Promise<typeof import('../features/classroom/teacher/open-teacher.ts')> =>
  import('../features/classroom/teacher/open-teacher.ts');

/** Every address that the site has, by its first part. Addresses are permanent. */
const ROUTES: Record<string, Route> = {
  async ''() {
    await import('./home/ap-home-page.ts');
    return { render: () => html`<ap-home-page></ap-home-page>` };
  },
  async lessons() {
    await import('./home/ap-lessons-page.ts');
    return { render: () => html`<ap-lessons-page></ap-lessons-page>` };
  },
  demo: async () => (await import('./home/open-demo.ts')).openDemo(),
  new: async () => (await playground()).openNew(),
  program: async (id = '') => (await playground()).openStored(id),
  share: async (data = '', view) => (await games()).openShared(data, view),
  example: async (call = '') => (await playground()).openExample(call),
  async gallery(id, view) {
    if (id) return (await games()).openFromGallery(id, view);
    await import('../features/gallery/ap-gallery-page.ts');
    return { render: () => html`<ap-gallery-page></ap-gallery-page>` };
  },
  async lesson(id = '', step = '') {
    const [pack, { openLesson }] = await Promise.all([
      // The network would be idle from here until the text is drawn. A failure is left for the first run to meet.
      loadPack(id).finally(() => void loadWasm().catch(() => undefined)),
      import('../features/lesson/open-lesson.ts'),
    ]);
    return openLesson(pack, step);
  },
  classes: async (from, number) =>
    (await import('../features/programs/class-project/open-classes.ts')).openClasses(from, number),
  async pack(id = '') {
    const [pack] = await Promise.all([loadPack(id), import('../features/lesson/ap-pack-page.ts')]);
    return { render: () => html`<ap-pack-page .pack=${pack}></ap-pack-page>` };
  },
  add: async (data = '') => (await import('../features/pack-library/import-pack.ts')).openPackLink(data),
  class: async (...parts) =>
    (await import('../features/classroom/overview/open-overview.ts')).openOverview(...parts),
  room: async (...parts) => (await import('../features/classroom/room/open-room.ts')).openRoom(...parts),
  g: async (id, view) => (await shelf()).openShelfGame(id, view),
  shelf: async () => (await learnerReady)?.openShelf() ?? (await shelf()).joinFirstPage(),
  online: async (view) => (view ? (await online()).openHostedCode(view) : (await online()).openOnline()),
  join: async (code = '') => (await online()).openOnline(code),
  rewind: async () => (await online()).openRewind(),
  play: async (pack = '', view) =>
    (await import('../features/online/open-finished-game.ts')).openFinishedGame(pack, view),
  async enter(code = '') {
    await import('../features/classroom/join/ap-enter-page.ts');
    return { render: () => html`<ap-enter-page .code=${code.replaceAll('%20', ' ')}></ap-enter-page>` };
  },
  async teacher(key) {
    // Before anything is loaded: the page may be on the projector, and Back must not find the key.
    if (key) renameAddress('teacher');
    return (await teacher()).openTeacher(key);
  },
  classroom: async (...parts) => (await teacher()).openClassroom(...parts),
  teachers: async (...parts) => (await import('../features/studio/open-teachers.ts')).openTeachers(...parts),
  studio: async (...parts) => (await import('../features/studio/open-studio.ts')).openStudio(...parts),
  async programs() {
    await import('../features/programs/ap-programs-page.ts');
    return { render: () => html`<ap-programs-page></ap-programs-page>` };
  },
  async reference(...place) {
    await import('../features/reference/ap-reference-page.ts');
    return { render: () => html`<ap-reference-page .place=${place}></ap-reference-page>` };
  },
};

export function homeLink(): unknown {
  return html`<a class="button primary" href=${href()}>${t(appText.goHome)}</a>`;
}

async function askWhoIsWorking(): Promise<Page> {
  await import('./people/ap-who-page.ts');
  return { render: () => html`<ap-who-page></ap-who-page>` };
}

/** The page that must be shown in place of the one that was asked for, if any. */
async function standInFor(address: readonly string[]): Promise<Page | undefined> {
  const [first, key] = address;
  // A teacher's link, like joining a class, itself says who is working.
  if (first === 'teacher' && key) return undefined;
  if (interruption.value || (personAtLoad() === NOBODY && first !== 'enter')) return askWhoIsWorking();
  if (isTeacher() && first !== 'enter')
    return (await import('../features/classroom/teacher/teacher-visit.ts')).lockedPage();
  return (await learnerReady)?.beforeOpening(address);
}

export async function openPage(address: readonly string[]): Promise<Page> {
  const [first = '', ...rest] = address;
  const standIn = await standInFor(address);
  if (standIn) return standIn;
  const route = Object.hasOwn(ROUTES, first) ? ROUTES[first] : undefined;
  return (
    route?.(...rest) ??
    Promise.resolve({ render: () => emptyState(Compass, t(appText.noSuchPage), homeLink()) })
  );
}
