import { catalogue } from '../../platform/i18n/message.ts';

/** What the server says about the packs in the teacher’s folder. */
export const classPacksText = catalogue({
  skipped: {
    ro: '`{path}` este lăsat deoparte. {problem}',
    en: '`{path}` is left out. {problem}',
    fr: '`{path}` est laissé de côté. {problem}',
  },
  broken: {
    ro: '`{path}` nu mai poate fi citit, așa că rămâne în uz ultima lui copie bună. {problem}',
    en: '`{path}` can no longer be read, so its last sound copy stays in use. {problem}',
    fr: '`{path}` est devenu illisible : sa dernière copie correcte reste donc en service. {problem}',
  },
  older: {
    ro: '`{path}` este lăsat deoparte: are versiunea {version}, iar `{other}` are versiunea {higher}.',
    en: '`{path}` is left out: it is version {version}, and `{other}` is version {higher}.',
    fr: '`{path}` est laissé de côté : c’est la version {version}, et `{other}` est la version {higher}.',
  },
  sameVersion: {
    ro: '`{path}` și `{other}` au amândouă versiunea {version}, dar conținutul lor diferă. Elevii primesc `{other}`, modificat mai recent. Măriți versiunea celui bun.',
    en: '`{path}` and `{other}` are both version {version}, but their content differs. Learners get `{other}`, which was changed last. Raise the version of the right one.',
    fr: '`{path}` et `{other}` sont tous deux en version {version}, mais leur contenu diffère. Les élèves reçoivent `{other}`, modifié en dernier. Augmentez la version du bon.',
  },
  changedInPlace: {
    ro: '`{path}` s-a schimbat, dar a rămas la versiunea {version}. Elevii care l-au adăugat dintr-un fișier sau dintr-un link îl păstrează pe cel vechi până când măriți versiunea.',
    en: '`{path}` has changed, but is still version {version}. Learners who added it from a file or a link keep the old one until you raise the version.',
    fr: '`{path}` a changé, mais reste en version {version}. Les élèves qui l’ont ajouté depuis un fichier ou un lien gardent l’ancien tant que vous n’augmentez pas la version.',
  },
  replacesShipped: {
    ro: '`{id}` ia locul pachetului inclus cu același identificator.',
    en: '`{id}` takes the place of the shipped pack with the same id.',
    fr: '`{id}` prend la place du parcours fourni qui a le même identifiant.',
  },
  olderThanShipped: {
    ro: '`{path}` este lăsat deoparte: are versiunea {version}, iar pachetul inclus cu același identificator are versiunea {higher}.',
    en: '`{path}` is left out: it is version {version}, and the shipped pack with the same id is version {higher}.',
    fr: '`{path}` est laissé de côté : c’est la version {version}, et le parcours fourni qui a le même identifiant est la version {higher}.',
  },
});
