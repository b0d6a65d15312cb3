import type { Source } from '../../language/source.ts';
import { mapField } from '../../maps/map-field.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { Keeper } from '../../platform/storage/keeper.ts';
import type { Page } from '../../platform/ui/page.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { findInGallery } from '../gallery/find-in-gallery.ts';
import { playPage } from '../play/play-page.ts';
import { isClassProject } from './class-project/is-project.ts';
import type { Original } from './open-program.ts';

/** A link may be sent for its design, class table or map alone. */
function hasCode(text: string): boolean {
  return text.split('\n').some((line) => !/^\s*(\/\/|#|$)/.test(line));
}

/**
 * Someone else's program. At its own `address` it is played. One more part, the `view`, leads to its `code` or makes
 * a `copy`. Only those load the workbench.
 */
export async function openGame(original: Original, address: readonly string[], view?: string): Promise<Page> {
  const { name, content } = original;
  if (view === 'copy') return (await import('./open-program.ts')).openCopy(original);
  if (view === 'code' || !hasCode(content.source))
    return (await import('./open-program.ts')).openCode(original);
  const source: Source = {
    text: content.source,
    language: isClassProject(content) ? 'pseudo' : undefined,
    map: mapField.read(content),
  };
  const { keeper } = original;
  return playPage({ title: name, source, keeper, code: [...address, 'code'], copy: [...address, 'copy'] });
}

export async function openFromGallery(id: string, view?: string): Promise<Page> {
  const program = await findInGallery(id);
  if (!program) throw refusal(appText.noSuchPage);
  const content = { source: program.source(locale.value) };
  // Its text differs by language, and its record must not.
  const keeper = new Keeper(`gallery/${id}`);
  return openGame({ name: t(program.title), content, galleryId: id, keeper }, ['gallery', id], view);
}

export async function openShared(data: string, view?: string): Promise<Page> {
  const { decodeShare } = await import('../../platform/transfer/share-link.ts');
  const { name, source, design, table, map } = decodeShare(data);
  return openGame({ name, content: { source, design, answer: table, map } }, ['share', data], view);
}
