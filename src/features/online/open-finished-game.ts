import { asOneText } from '../../language/source.ts';
import { mapField } from '../../maps/map-field.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { contentOf } from '../../platform/storage/content-field.ts';
import type { Page } from '../../platform/ui/page.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { EMPTY_TABLE } from '../../steps/class-table/model/table.ts';
import { tableField } from '../../steps/class-table/table-field.ts';
import { gameAddresses, playPage } from '../play/play-page.ts';
import { finishedGame } from './my-games.ts';
import type { OfferedGame } from './online.ts';

/** A copy is one text, with the supporting files above the program. */
export async function openCodeOrCopy(game: OfferedGame, view: string): Promise<Page> {
  const { title, source } = game;
  const text = view === 'copy' ? asOneText(source) : undefined;
  if (text === undefined) return (await import('./visit.ts')).visit(game, (session) => session.run());
  // Pseudo-code opens only in a project, which is known by its table.
  const table = source.language === 'pseudo' ? tableField.write(EMPTY_TABLE) : {};
  const content = contentOf({ source: text }, mapField.write(source.map), table);
  return (await import('../programs/open-program.ts')).openCopy({ name: title, content });
}

export async function openFinishedGame(packId: string, view?: string): Promise<Page> {
  const game = await finishedGame(packId);
  if (!game) throw refusal(appText.noSuchPage);
  if (view) return openCodeOrCopy(game, view);
  return playPage({ ...game, ...gameAddresses(game.source, ['play', packId]) });
}
