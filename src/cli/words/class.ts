import { catalogue } from '../../platform/i18n/message.ts';

export const classCommandText = catalogue({
  summary: {
    ro: 'Verifică fișierele predate de o clasă',
    en: 'Mark a class’s work files',
    fr: 'Corrige les fichiers rendus par une classe',
  },
  csvOption: {
    ro: 'Scrie situația și într-un fișier CSV',
    en: 'Also write the overview to a CSV file',
    fr: 'Écrit aussi le suivi dans un fichier CSV',
  },
  scaleOption: {
    ro: 'Dă și note, din 10 (cu un punct din oficiu), din 20 sau din 100',
    en: 'Also give grades: out of 10 (where everyone gets 1), of 20, or of 100',
    fr: 'Donne aussi des notes : sur 10 (dont 1 point d’office), sur 20 ou sur 100',
  },
  wrongScale: {
    ro: '`--scale` poate fi 10, 20 sau 100, nu `{value}`.',
    en: '`--scale` can be 10, 20 or 100, and not `{value}`.',
    fr: '`--scale` vaut 10, 20 ou 100, et non `{value}`.',
  },
  emptyFolder: {
    ro: 'În `{path}` nu este niciun fișier `.aprinde`.',
    en: 'There is no `.aprinde` file in `{path}`.',
    fr: 'Il n’y a aucun fichier `.aprinde` dans `{path}`.',
  },
  wouldOverwrite: {
    ro: '`{path}` este numele unui fișier de lucru. Dați lui `--csv` alt nume.',
    en: '`{path}` is the name of a work file. Give `--csv` another name.',
    fr: '`{path}` est le nom d’un fichier de travail. Donnez un autre nom à `--csv`.',
  },
  unwritable: {
    ro: 'Nu pot scrie `{path}` ({code}).',
    en: 'I cannot write `{path}` ({code}).',
    fr: 'Je ne peux pas écrire `{path}` ({code}).',
  },
});
