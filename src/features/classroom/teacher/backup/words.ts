import { catalogue } from '../../../../platform/i18n/message.ts';

export const backupPageText = catalogue({
  title: { ro: 'Copie de siguranță', en: 'Backup', fr: 'Sauvegarde' },
  help: {
    ro: 'Un singur fișier cu toate clasele și ciornele dumneavoastră, care le aduce înapoi pe acest server sau pe altul.',
    en: 'One file with all your classes and drafts, which brings them back on this server or on another.',
    fr: 'Un seul fichier avec toutes vos classes et vos brouillons, qui les rétablit sur ce serveur ou sur un autre.',
  },
  private: {
    ro: 'Conține numele, lucrul și secretele copiilor. Păstrați-l în afara serverului, unde nu îl poate citi altcineva.',
    en: 'It holds children’s names, work and secrets. Keep it away from the server, where nobody else can read it.',
    fr: 'Il contient les noms, le travail et les secrets des enfants. Gardez-le hors du serveur, là où personne d’autre ne peut le lire.',
  },
  download: { ro: 'Descarcă o copie', en: 'Download a backup', fr: 'Télécharger une sauvegarde' },
  restore: { ro: 'Restaurează o copie', en: 'Restore a backup', fr: 'Restaurer une sauvegarde' },
  confirm: { ro: 'Restaurează', en: 'Restore', fr: 'Restaurer' },
  checking: {
    ro: 'Copia este verificată…',
    en: 'Checking the backup…',
    fr: 'Vérification de la sauvegarde…',
  },
  empty: {
    ro: 'Această copie nu conține nicio clasă și nicio ciornă.',
    en: 'This backup holds no class and no draft.',
    fr: 'Cette sauvegarde ne contient ni classe ni brouillon.',
  },
  tooLarge: {
    ro: 'Acest fișier are peste {gigabytes} GB, deci nu poate fi o copie de siguranță.',
    en: 'This file has over {gigabytes} GB, so it cannot be a backup.',
    fr: 'Ce fichier dépasse {gigabytes} Go : ce ne peut pas être une sauvegarde.',
  },
  preparing: { ro: 'Se pregătește fișierul…', en: 'Preparing the file…', fr: 'Préparation du fichier…' },
  restoring: {
    ro: 'Copia este verificată și restaurată. Lăsați pagina deschisă.',
    en: 'The backup is being checked and restored. Keep this page open.',
    fr: 'La sauvegarde est en cours de vérification et de restauration. Gardez cette page ouverte.',
  },
  cutOff: {
    ro: 'Legătura cu serverul s-a întrerupt, așa că restaurarea poate fi neterminată. Puteți restaura din nou același fișier, fără niciun risc.',
    en: 'The link to the server broke, so the restore may be unfinished. It is safe to restore the same file again.',
    fr: 'La liaison avec le serveur a été coupée : la restauration est peut-être inachevée. Vous pouvez restaurer le même fichier sans risque.',
  },
  export: {
    ro: 'Exportă lucrul și rezultatele',
    en: 'Export work and marks',
    fr: 'Exporter le travail et les résultats',
  },
  exported: {
    ro: '{file} are fișierul de lucru al fiecărui elev și rezultatele, fără secrete.',
    en: '{file} has each learner’s work file and the marks, and no secrets.',
    fr: '{file} contient le fichier de travail de chaque élève et les résultats, sans les secrets.',
  },
});

export const choiceText = catalogue({
  help: {
    ro: 'Bifați ce doriți să aduceți înapoi. Se adaugă ce lipsește de pe server, iar lucrul mai nou rămâne.',
    en: 'Tick what to bring back. What the server lacks is added, and newer work stays.',
    fr: 'Cochez ce qu’il faut rétablir. Ce qui manque au serveur est ajouté, et le travail plus récent est conservé.',
  },
  all: { ro: 'Tot', en: 'Everything', fr: 'Tout' },
  missing: {
    ro: 'Nu este printre clasele dumneavoastră. Revine cu {count} {count|elev|elevi|de elevi}.',
    en: 'Not among your classes. It comes back with {count} {count|learner|learners}.',
    fr: 'Absente de vos classes. Elle revient avec {count} {count|élève|élèves}.',
  },
  lacks: {
    ro: 'Aveți această clasă. Elevi care revin în ea: {names}',
    en: 'You have this class. Learners who come back into it: {names}',
    fr: 'Vous avez cette classe. Élèves qui y reviennent : {names}',
  },
  present: {
    ro: 'Aveți această clasă, cu toți elevii ei.',
    en: 'You have this class, with all its learners.',
    fr: 'Vous avez cette classe, avec tous ses élèves.',
  },
});

export const reportText = catalogue({
  title: { ro: 'Ce a fost adus înapoi', en: 'What came back', fr: 'Ce qui a été rétabli' },
  madeAt: {
    ro: 'Copia a fost făcută: {moment}.',
    en: 'The backup was made: {moment}.',
    fr: 'Date de la sauvegarde : {moment}.',
  },
  nothing: { ro: 'Nu s-a adăugat nimic.', en: 'Nothing was added.', fr: 'Rien n’a été ajouté.' },
  isNew: { ro: 'Clasa a fost adăugată.', en: 'The class was added.', fr: 'La classe a été ajoutée.' },
  drafts: { ro: 'Ciornele mele', en: 'My drafts', fr: 'Mes brouillons' },
  learners: {
    ro: '{count} {count|elev|elevi|de elevi}: {names}',
    en: '{count} {count|learner|learners}: {names}',
    fr: '{count} {count|élève|élèves} : {names}',
  },
  packs: {
    ro: '{count} {count|pachet|pachete|de pachete}: {names}',
    en: '{count} {count|pack|packs}: {names}',
    fr: '{count} parcours : {names}',
  },
  draftCount: {
    ro: '{count} {count|ciornă sau program|ciorne și programe|de ciorne și programe}',
    en: '{count} {count|draft or program|drafts and programs}',
    fr: '{count} {count|brouillon ou programme|brouillons et programmes}',
  },
  works: {
    ro: '{count} {count|program sau răspuns|programe și răspunsuri|de programe și răspunsuri}',
    en: '{count} {count|program or answer|programs and answers}',
    fr: '{count} {count|programme ou réponse|programmes et réponses}',
  },
  versions: {
    ro: '{count} {count|versiune anterioară|versiuni anterioare|de versiuni anterioare}',
    en: '{count} earlier {count|version|versions}',
    fr: '{count} {count|version précédente|versions précédentes}',
  },
  progress: {
    ro: 'Progresul la {count} {count|pas|pași|de pași}',
    en: 'Progress on {count} {count|step|steps}',
    fr: 'La progression dans {count} {count|étape|étapes}',
  },
  runs: {
    ro: '{count} {count|rulare înregistrată|rulări înregistrate|de rulări înregistrate}',
    en: '{count} recorded {count|run|runs}',
    fr: '{count} {count|exécution enregistrée|exécutions enregistrées}',
  },
  comments: {
    ro: '{count} {count|comentariu|comentarii|de comentarii}',
    en: '{count} {count|comment|comments}',
    fr: '{count} {count|commentaire|commentaires}',
  },
  marks: {
    ro: 'Cel mai bun rezultat la {count} {count|pas|pași|de pași}',
    en: 'The best result on {count} {count|step|steps}',
    fr: 'Le meilleur résultat dans {count} {count|étape|étapes}',
  },
  exams: {
    ro: '{count} {count|test|teste|de teste}',
    en: '{count} {count|test|tests}',
    fr: '{count} {count|contrôle|contrôles}',
  },
  assignments: {
    ro: '{count} {count|temă|teme|de teme}',
    en: '{count} {count|assignment|assignments}',
    fr: '{count} {count|devoir|devoirs}',
  },
  teacherMarks: {
    ro: '{count} {count|corectură|corecturi|de corecturi} de-ale dumneavoastră',
    en: '{count} {count|mark|marks} that you gave by hand',
    fr: '{count} {count|correction faite|corrections faites} à la main',
  },
  sheets: {
    ro: '{count} {count|notă arătată|note arătate|de note arătate} elevilor',
    en: '{count} released {count|grade|grades}',
    fr: '{count} {count|note publiée|notes publiées}',
  },
  games: {
    ro: '{count} {count|joc|jocuri|de jocuri} pentru raft',
    en: '{count} {count|game|games} of the shelf',
    fr: '{count} {count|jeu|jeux} de l’étagère',
  },
  done: { ro: 'Gata', en: 'Done', fr: 'Terminé' },
});
