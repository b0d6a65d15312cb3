import { html } from 'lit';
import { address } from '../../../platform/ui/address.ts';
import type { Page } from '../../../platform/ui/page.ts';
import { t } from '../../../platform/ui/settings.ts';
import { findPack } from '../../pack-library/pack-library.ts';
import { examIdOf } from '../api/exams.ts';
import './ap-sync-details.ts';
import type { ClassPacks } from './class-packs.ts';
import { ignoreServerFailure } from '../api/call-server.ts';
import type { ClassroomLink } from './classroom-link.ts';
import { statusText } from './words/learner.ts';

/** How long a page waits for news before it opens on what this browser has. */
const PATIENCE_MS = { news: 2000, pack: 10_000 };
const PAGES_OF_WORK = ['lesson', 'pack', 'program'];

function atMost(ms: number, task: Promise<unknown>): Promise<unknown> {
  return Promise.race([task, new Promise((resolve) => setTimeout(resolve, ms))]);
}

/** Holds back the pages that would start from nothing, or from an old text, where the server has the learner's own. */
export class OpeningGuard {
  private readonly firstNews: Promise<unknown>;

  constructor(
    private readonly link: ClassroomLink,
    private readonly packs: ClassPacks,
  ) {
    const views = link.fetchViews().catch(ignoreServerFailure);
    const news = Promise.all([link.sync.flush(), views.then(() => packs.ready)]);
    this.firstNews = link.recalled.then(() => atMost(PATIENCE_MS.news, news));
  }

  /** Gives a page to show in its place, until the learner's work has come. */
  async before([kind = '', id = '']: readonly string[]): Promise<Page | undefined> {
    // What those pages offer depends on the class's packs.
    if (kind === 'teachers') await this.firstNews;
    if (!PAGES_OF_WORK.includes(kind)) return undefined;
    const { link, packs } = this;
    await this.firstNews;
    if (kind !== 'program' && !examIdOf(id)) {
      // The teacher may have given it a moment ago, or in a new version.
      await atMost(PATIENCE_MS.news, packs.ready);
      if (!(await findPack(id))) await atMost(PATIENCE_MS.pack, packs.ready);
    }
    return link.sync.hasArrived ? undefined : this.waitingPage();
  }

  private waitingPage(): Page {
    const { link } = this;
    const close = link.sync.subscribe(() => {
      if (!link.sync.hasArrived) return;
      close();
      address.value = [...address.value];
    });
    const render = (): unknown =>
      html`<div class="page awaiting-work">
        <h1>${t(statusText.fetching)}</h1>
        <ap-sync-details class="stack" .link=${link}></ap-sync-details>
      </div>`;
    return { render, close };
  }
}
