import { catalogue } from '../../platform/i18n/message.ts';

/** Why a pack in the teacher’s folder is not served. */
export const classPacksText = catalogue({
  skipped: {
    ro: '`{path}` este lăsat deoparte. {problem}',
    en: '`{path}` is left out. {problem}',
    fr: '`{path}` est laissé de côté. {problem}',
  },
  sameId: {
    ro: 'Alt pachet din dosar are deja identificatorul `{id}`.',
    en: 'Another pack in the folder already has the id `{id}`.',
    fr: 'Un autre parcours du dossier a déjà l’identifiant `{id}`.',
  },
});
