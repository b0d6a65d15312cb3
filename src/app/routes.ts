import { html } from 'lit';
import { Compass } from 'lucide';
import { appText } from '../platform/ui/words/app.ts';
import { emptyState } from '../platform/ui/parts.ts';
import { loadPack } from '../features/pack-library/pack-library.ts';
import { href } from '../platform/ui/address.ts';
import { t } from '../platform/ui/settings.ts';
import { NOBODY, personAtLoad } from '../platform/storage/people.ts';
import { interruption } from '../platform/ui/visit.ts';
import { learnerReady } from './learner.ts';
import type { Page } from '../platform/ui/page.ts';

type Route = (...parts: (string | undefined)[]) => Promise<Page>;

const playground = async (): Promise<typeof import('../features/programs/open-program.ts')> =>
  import('../features/programs/open-program.ts');

const online = (): Promise<typeof import('../features/online/open-online.ts')> =>
  import('../features/online/open-online.ts');

/** Every address that the site has, by its first part. Addresses are permanent. */
const ROUTES: Record<string, Route> = {
  async ''() {
    await import('./home/ap-home-page.ts');
    return { render: () => html`<ap-home-page></ap-home-page>` };
  },
  new: async () => (await playground()).openNew(),
  program: async (id = '') => (await playground()).openStored(id),
  share: async (data = '') => (await playground()).openShared(data),
  example: async (call = '') => (await playground()).openExample(call),
  async gallery(id) {
    if (id) return (await playground()).openFromGallery(id);
    await import('../features/gallery/ap-gallery-page.ts');
    return { render: () => html`<ap-gallery-page></ap-gallery-page>` };
  },
  async lesson(id = '', step = '') {
    const [pack, { openLesson }] = await Promise.all([
      loadPack(id),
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
  class: async (file, step) =>
    (await import('../features/classroom/overview/open-overview.ts')).openOverview(file, step),
  online: async () => (await online()).openOnline(),
  join: async (code = '') => (await online()).openOnline(code),
  rewind: async () => (await online()).openRewind(),
  play: async (pack = '') => (await online()).openFinishedGame(pack),
  async enter(code = '') {
    await import('../features/classroom/join/ap-enter-page.ts');
    return { render: () => html`<ap-enter-page .code=${code.replaceAll('%20', ' ')}></ap-enter-page>` };
  },
  async teachers() {
    await import('../features/studio/ap-teachers-page.ts');
    return { render: () => html`<ap-teachers-page></ap-teachers-page>` };
  },
  studio: async (...parts) => (await import('../features/studio/open-studio.ts')).openStudio(...parts),
  async programs() {
    await import('../features/programs/ap-programs-page.ts');
    return { render: () => html`<ap-programs-page></ap-programs-page>` };
  },
  async reference(call) {
    await import('../features/reference/ap-reference-page.ts');
    return { render: () => html`<ap-reference-page .call=${call}></ap-reference-page>` };
  },
};

export function homeLink(): unknown {
  return html`<a class="button primary" href=${href()}>${t(appText.goHome)}</a>`;
}

async function askWhoIsWorking(): Promise<Page> {
  await import('./people/ap-who-page.ts');
  return { render: () => html`<ap-who-page></ap-who-page>` };
}

export async function openPage(address: readonly string[]): Promise<Page> {
  const [first = '', ...rest] = address;
  // Joining a class is itself an answer to that question.
  if (interruption.value || (personAtLoad() === NOBODY && first !== 'enter')) return askWhoIsWorking();
  const standIn = await (await learnerReady)?.beforeOpening(address);
  if (standIn) return standIn;
  const route = Object.hasOwn(ROUTES, first) ? ROUTES[first] : undefined;
  return (
    route?.(...rest) ??
    Promise.resolve({ render: () => emptyState(Compass, t(appText.noSuchPage), homeLink()) })
  );
}
