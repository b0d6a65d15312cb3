import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowRight, Gamepad2, Trash2 } from 'lucide';
import { appText } from '../../platform/ui/words/app.ts';
import { minutesOf } from '../../packs/chapters.ts';
import { plainCoverOf, type Pack } from '../../packs/pack.ts';
import { IMPORTED_PACK_PREFIX } from '../../platform/storage/work.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { handInButton } from './hand-in-button.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, icon, notice } from '../../platform/ui/parts.ts';
import { go, href, setTitle } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { Stored, storeReady } from '../../platform/ui/stored.ts';
import { progressBar } from '../pack-library/pack-card.ts';
import { packBefore, packTime } from '../pack-library/pack-facts.ts';
import { levelText } from '../pack-library/words/pack-path.ts';
import {
  hidesOtherLessons,
  isImported,
  local,
  packCovers,
  packLibrary,
} from '../pack-library/pack-library.ts';
import type { PackProgress } from '../pack-library/pack-progress.ts';
import { progressIn, readAndRecheck } from './pack-standing.ts';
import { inTestText } from './words/in-test.ts';
import { passText } from './words/passes.ts';
import { practiceText } from '../../packs/words/practice.ts';
import { chapterList } from './chapter-list.ts';
import { packImportText } from '../pack-library/words/pack-import.ts';
import { packListText } from '../pack-library/words/packs.ts';
import { packPicture } from '../../workbench/stage/pack-picture.ts';

function facts(pack: Pack): unknown {
  const [before, minutes] = [packBefore(pack), minutesOf(pack)];
  if (!pack.level && !before && !minutes) return nothing;
  return html`<p class="pack-facts">
    ${pack.level && html`<span class="tag">${t(levelText[pack.level])}</span>`} ${packTime(minutes)}
    ${before && html`<a class="tag" href=${href('pack', before.id)}>${before.words}</a>`}
  </p>`;
}

@customElement('ap-pack-page')
export class ApPackPage extends ApElement {
  @property({ attribute: false }) pack!: Pack;
  private readonly progress = new Stored(this, (store) => readAndRecheck(store, this.pack));

  override render(): unknown {
    const { pack } = this;
    const cover = plainCoverOf(pack);
    const progress = progressIn(pack, this.progress.value);
    setTitle(local(pack.title));
    return html`<div class="page pack-page">
      <div class="stack">
        ${pack.forTest ? nothing : packPicture(pack)}
        <h1>${local(pack.title)}</h1>
        <p class="muted">${local(pack.description)}</p>
        ${facts(pack)} ${progressBar(cover, progress)}
        ${progress.count('outdated') > 0 ? notice('info', t(passText.someOutdated)) : nothing}
        ${pack.forTest ? notice('info', t(inTestText.howTo)) : nothing} ${this.renderWayOn(progress)}
        ${pack.game && html`<a class="button" href=${href('play', pack.id)}>${icon(Gamepad2)}${t(appText.playFinished)}</a>`}
        ${handInButton()}
        <p class="muted small">${t(packListText.version, { version: pack.version })}</p>
        ${isImported(pack.id) ? button(t(packImportText.remove), () => this.removePack(), { icon: Trash2, look: 'quiet' }) : nothing}
      </div>
      <div class="card">
        ${isImported(pack.id) && hidesOtherLessons(pack.id) ? notice('warning', t(packImportText.hidesOthers)) : nothing}
        ${chapterList(pack, progress)}
      </div>
    </div>`;
  }

  private async removePack(): Promise<void> {
    const store = await storeReady;
    const id = IMPORTED_PACK_PREFIX + this.pack.id;
    await store.remove(id);
    await packLibrary.refresh();
    go();
    toast(t(packImportText.removed), {
      label: t(appText.undo),
      act: () => store.restore(id).then(() => packLibrary.refresh()),
    });
  }

  private renderWayOn(progress: PackProgress): unknown {
    const { resumeAt, visitedAt } = progress;
    const link = (address: string, label: string): unknown =>
      html`<a class="button large primary" href=${address}>${label}${icon(ArrowRight)}</a>`;
    const begin = this.pack.forTest ? inTestText.begin : appText.startLearning;
    if (resumeAt)
      return link(href('lesson', this.pack.id, resumeAt), t(visitedAt ? packListText.goOn : begin));
    const { steps } = this.pack;
    const isAllPassed = steps.every(({ id }) => progress.isPassed(id));
    const finished = isAllPassed ? packListText.packDone : practiceText.isLeft;
    const isForTeacher = steps.some((step) => step.isForTeacher && !step.practice);
    const done = isForTeacher ? packListText.restIsForTeacher : finished;
    const covers = packCovers();
    const next = covers[covers.findIndex(({ id }) => id === this.pack.id) + 1];
    return [
      progress.count('due', 'unconfirmed') === 0 ? notice('success', t(done)) : nothing,
      next && link(href('pack', next.id), local(next.title)),
    ];
  }
}
