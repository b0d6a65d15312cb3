/** The shelf in a backup and in an export. */
import type { Restored } from '../../../features/classroom/api/backup.ts';
import type { Named } from '../../../features/classroom/api/model.ts';
import { writeMap } from '../../../maps/write-map.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { LineOf } from '../backup/format.ts';
import type { NamedFile } from '../backup/zipped.ts';
import { newGameId } from '../secrets.ts';
import type { ClassStore } from '../store/class-store.ts';
import { findGame, whyFull } from './rules.ts';
import { shelfBackupText, stateFolderText } from './words.ts';

/** Each game is read whole at its turn, since the shelf may change between two. */
export function* gameLines({ shelf }: ClassStore, classroomId: string): Generator<LineOf<'game'>> {
  for (const { id } of shelf.of(classroomId)) {
    const game = shelf.get(id);
    if (game?.classroomId !== classroomId) continue;
    const versions = game.versions.flatMap(({ picture, ...version }) => {
      const source = shelf.sourceOf(id, version.id);
      return source ? [{ ...version, picture: picture && [...picture], source }] : [];
    });
    const authorIds = game.authors.map((author) => author.id);
    yield { type: 'game', id, workId: game.workId, authorIds, versions };
  }
}

/** A game that the class has stays as it is, so a restore never undoes a teacher's decision. Only inside a transaction. */
export function restoreGame(
  { shelf }: ClassStore,
  saved: LineOf<'game'>,
  authors: readonly Named[],
  { id: classroomId, counts, notes }: Restored & Named,
): void {
  const games = shelf.of(classroomId);
  if (findGame(games, saved.workId, authors)) return;
  const approved = saved.versions.find(({ state }) => state === 'approved');
  const title = (approved ?? saved.versions.at(-1))?.title ?? '';
  if (whyFull(games, authors)) return void notes.push(phrase(shelfBackupText.noRoom, { title }));
  const id = shelf.get(saved.id) ? newGameId() : saved.id;
  if (approved && id !== saved.id) notes.push(phrase(shelfBackupText.otherLink, { title }));
  const authorIds = authors.map((author) => author.id);
  shelf.add(id, saved.workId, authorIds);
  for (const { source, ...version } of saved.versions) shelf.addVersion(id, version, source);
  counts.games++;
}

/** Each version as a program that can be opened, in a folder for its state, with any map beside it. */
export function* gameFiles(
  store: ClassStore,
  classroomId: string,
  locale: Locale,
  pathFor: (name: string, extension: string, folder: string) => string,
): Generator<NamedFile> {
  for (const { authorIds, versions } of gameLines(store, classroomId)) {
    const authors = authorIds.map((id) => store.learners.get(id)?.name).join(' & ');
    for (const { title, state, source } of versions) {
      const folder = `${shelfBackupText.folder[locale]}/${stateFolderText[state][locale]}/`;
      const file = (extension: string, text: string): NamedFile => ({
        path: pathFor(`${authors} - ${title}`, extension, folder),
        bytes: Buffer.from(text),
      });
      yield file(source.language === 'pseudo' ? '.pseudo' : '.js', source.text);
      if (source.map) yield file('.map', writeMap(source.map));
    }
  }
}
