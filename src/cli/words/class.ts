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
