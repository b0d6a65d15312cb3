import { catalogue } from '../../i18n/message.ts';

/** Why a file cannot be opened. */
export const openFileText = catalogue({
  fileIsImage: {
    ro: 'Acest fișier este o imagine, nu un text. Alege fișierul în care ai salvat ce ai scris.',
    en: 'This file is a picture, not text. Choose the file where you saved what you wrote.',
    fr: 'Ce fichier est une image, pas du texte. Choisis le fichier où tu as enregistré ce que tu as écrit.',
  },
  fileIsPdf: {
    ro: 'Acest fișier este un PDF. Deschide-l, copiază textul și lipește-l în editor.',
    en: 'This file is a PDF. Open it, copy the text and paste it into the editor.',
    fr: 'Ce fichier est un PDF. Ouvre-le, copie le texte et colle-le dans l’éditeur.',
  },
  fileIsRtf: {
    ro: 'Acest fișier conține text formatat (RTF). Salvează-l ca text simplu și încearcă din nou.',
    en: 'This file holds formatted text (RTF). Save it as plain text and try again.',
    fr: 'Ce fichier contient du texte mis en forme (RTF). Enregistre-le en texte brut, puis réessaie.',
  },
  fileIsDocument: {
    ro: 'Acest fișier este un document Word sau dintr-un program asemănător. Deschide-l, copiază textul și lipește-l în editor.',
    en: 'This file is a document from Word or a similar program. Open it, copy the text and paste it into the editor.',
    fr: 'Ce fichier est un document de Word ou d’un logiciel semblable. Ouvre-le, copie le texte et colle-le dans l’éditeur.',
  },
  fileIsArchive: {
    ro: 'Acest fișier este o arhivă (de exemplu ZIP). Dezarhiveaz-o, apoi alege fișierul dinăuntru.',
    en: 'This file is an archive, such as a ZIP. Unpack it, then choose the file inside.',
    fr: 'Ce fichier est une archive, comme un ZIP. Décompresse-la, puis choisis le fichier qui est dedans.',
  },
  fileNotText: {
    ro: 'Acest fișier conține date care nu sunt text. Verifică dacă ai ales fișierul potrivit.',
    en: 'This file holds data that is not text. Check that you chose the right file.',
    fr: 'Ce fichier contient des données qui ne sont pas du texte. Vérifie que tu as choisi le bon fichier.',
  },
  fileBadlyEncoded: {
    ro: 'Unele litere din acest fișier nu se pot citi. Deschide-l într-un editor de text, salvează-l ca UTF-8 și încearcă din nou.',
    en: 'Some letters in this file cannot be read. Open it in a text editor, save it as UTF-8 and try again.',
    fr: 'Certaines lettres de ce fichier sont illisibles. Ouvre-le dans un éditeur de texte, enregistre-le en UTF-8, puis réessaie.',
  },
  fileTooBig: {
    ro: 'Acest fișier este prea mare: poate avea cel mult {megabytes} MB. Verifică dacă ai ales fișierul potrivit.',
    en: 'This file is too big: the most it can be is {megabytes} MB. Check that you chose the right file.',
    fr: 'Ce fichier est trop gros : il ne doit pas dépasser {megabytes} Mo. Vérifie que tu as choisi le bon fichier.',
  },
  unreadable: {
    ro: 'Nu pot citi `{path}` ({code}).',
    en: 'I cannot read `{path}` ({code}).',
    fr: 'Je ne peux pas lire `{path}` ({code}).',
  },
  inFile: { ro: '{path}: {problem}', en: '{path}: {problem}', fr: '{path} : {problem}' },
});
