import type { Message } from '../platform/i18n/message.ts';
import { sameContent, type Content } from '../platform/storage/work.ts';
import { t } from '../platform/ui/settings.ts';
import { appText } from '../platform/ui/words/app.ts';
import { workbenchText } from './words/workbench.ts';
import type { WorkSession } from './work-session.ts';

interface Replacement {
  readonly lost: Partial<Content>;
  readonly put: Partial<Content>;
}

const lastReplacement = new WeakMap<WorkSession, Replacement>();

/**
 * Replaces some parts of the work, which stays as a version, and offers to undo that. Undo brings back those parts
 * only. After several replacements with no edit between them, it brings back what the first one took.
 */
export function replaceWithUndo(session: WorkSession, put: Partial<Content>, news: Message): Promise<void> {
  const { content } = session;
  const last = lastReplacement.get(session);
  const isRepeat = last !== undefined && hasSameParts(last.put, put) && holds(content, last.put);
  const lost = isRepeat ? last.lost : partsOf(content, put);
  if (holds(content, put) && !isRepeat) {
    session.announce(t(workbenchText.nothingChanged));
    return Promise.resolve();
  }
  const undo = (): Promise<void> => {
    lastReplacement.delete(session);
    return session.replace({ ...session.content, ...lost }, 'restore');
  };
  lastReplacement.set(session, { lost, put });
  const saved = session.replace({ ...content, ...put }, 'reset');
  session.announce(t(news), { label: t(appText.undo), act: undo });
  return saved;
}

/** Replaces the whole work, and offers to undo that. */
export function startOver(session: WorkSession, { source, design, answer, map }: Content): Promise<void> {
  const { isLasting, failure } = session.autosave.store;
  const news = isLasting && !failure ? workbenchText.wasReset : workbenchText.wasResetOnly;
  return replaceWithUndo(session, { source, design, answer, map }, news);
}

function holds(content: Content, parts: Partial<Content>): boolean {
  return sameContent(content, { ...content, ...parts });
}

function hasSameParts(first: Partial<Content>, second: Partial<Content>): boolean {
  return Object.keys(first).join() === Object.keys(second).join();
}

function partsOf(content: Content, like: Partial<Content>): Partial<Content> {
  return Object.fromEntries(Object.keys(like).map((part) => [part, content[part as keyof Content]]));
}
