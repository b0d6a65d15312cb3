import { messageOf } from '../../packs/pack.ts';
import { t } from '../../platform/ui/settings.ts';
import { GALLERY } from '../gallery/gallery.ts';
import { packCovers } from '../pack-library/pack-library.ts';

/** The relay gives a title in the host's language. A pack's or the gallery's is put into the reader's. */
export function gameTitle(title: string): string {
  const known = [
    ...packCovers().map((cover) => messageOf(cover.title)),
    ...GALLERY.map((game) => game.title),
  ];
  const message = known.find((languages) => Object.values(languages).includes(title));
  return message ? t(message) : title;
}
