import { catalogue } from '../../../platform/i18n/message.ts';

export const storageText = catalogue({
  full: {
    ro: 'Discul serverului este plin, așa că nu se mai poate salva nimic acolo. Ce era salvat a rămas neatins.',
    en: 'The server’s disk is full, so nothing more can be saved there. What was saved before is untouched.',
    fr: 'Le disque du serveur est plein : rien de plus ne peut y être enregistré. Ce qui l’était déjà est intact.',
  },
  locked: {
    ro: 'Baza de date a claselor este folosită de alt program, poate de un alt Aprinde. Acela trebuie oprit, iar serverul pornit din nou.',
    en: 'The database of classes is in use by another program, perhaps another Aprinde. Stop that one, and start the server again.',
    fr: 'La base des classes est utilisée par un autre programme, peut-être un autre Aprinde. Il faut l’arrêter, puis relancer le serveur.',
  },
  damaged: {
    ro: 'Baza de date a claselor este stricată sau nu este a lui Aprinde. Fișierul trebuie mutat în altă parte și păstrat, apoi se poate restaura o copie de siguranță.',
    en: 'The database of classes is damaged, or is not Aprinde’s. Move the file aside and keep it, then restore a backup.',
    fr: 'La base des classes est abîmée, ou n’est pas celle d’Aprinde. Il faut mettre ce fichier de côté, puis restaurer une sauvegarde.',
  },
  newer: {
    ro: 'Baza de date a claselor a fost scrisă de o versiune mai nouă de Aprinde și a rămas neatinsă. Pentru ea trebuie actualizat Aprinde.',
    en: 'The database of classes was written by a newer Aprinde, and is untouched. Update Aprinde to open it.',
    fr: 'La base des classes a été écrite par une version plus récente d’Aprinde, et reste intacte. Il faut mettre Aprinde à jour pour l’ouvrir.',
  },
  unwiped: {
    ro: 'Datele au fost șterse, dar în fișierul serverului pot rămâne urme, fiindcă nu a putut fi rescris. Faceți loc pe disc și porniți serverul din nou.',
    en: 'The data is erased, but traces may remain in the server’s file, which could not be written anew. Make room on the disk, and start the server again.',
    fr: 'Les données sont effacées, mais il peut en rester des traces dans le fichier du serveur, qui n’a pas pu être réécrit. Libérez de la place sur le disque, puis relancez le serveur.',
  },
  unwritable: {
    ro: 'Serverul nu poate scrie în dosarul său de date. Poate discul este plin, scos sau protejat la scriere.',
    en: 'The server cannot write in its data folder. The disk may be full, unplugged or write-protected.',
    fr: 'Le serveur ne peut pas écrire dans son dossier de données. Le disque est peut-être plein, débranché ou protégé en écriture.',
  },
});
