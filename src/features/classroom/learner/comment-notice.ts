import { html } from 'lit';
import { MessageSquareText } from 'lucide';
import { packOfWork, type Work } from '../../../platform/storage/work.ts';
import { href } from '../../../platform/ui/address.ts';
import { icon, withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import { local, packCovers } from '../../pack-library/pack-library.ts';
import type { Comment } from '../api/model.ts';
import { commentText } from './words/learner.ts';

/** A comment away from its work, with the way there. */
export function commentNotice({ workId, text, at }: Comment, works: readonly Work[] = []): unknown {
  const cover = packCovers().find(({ id }) => id === packOfWork(workId));
  const name = works.find(({ id }) => id === workId)?.name ?? (cover && local(cover.title));
  return html`<div class="notice teacher-comment">
    ${icon(MessageSquareText)}
    <div class="grow">
      <p class="muted small">
        ${t(commentText.from)} · ${formatMoment(at)} ·
        <a href=${href(workId)}>${withCode(name ?? t(commentText.show))}</a>
      </p>
      <p class="comment-text">${withCode(text)}</p>
    </div>
  </div>`;
}
