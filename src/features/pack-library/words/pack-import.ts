import { catalogue } from '../../../platform/i18n/message.ts';

/** Adding a teacher’s pack, and removing it. */
export const packImportText = catalogue({
  addTitle: { ro: 'Lecții noi', en: 'New lessons', fr: 'Nouvelles leçons' },
  add: { ro: 'Adaugă lecțiile', en: 'Add these lessons', fr: 'Ajouter ces leçons' },
  replace: { ro: 'Înlocuiește-le', en: 'Replace them', fr: 'Les remplacer' },
  keep: { ro: 'Le păstrez pe ale mele', en: 'Keep the ones I have', fr: 'Garder celles que j’ai' },
  goBack: {
    ro: 'Revino la versiunea {version}',
    en: 'Go back to version {version}',
    fr: 'Revenir à la version {version}',
  },
  newer: {
    ro: 'Ai deja „{title}”, versiunea {before}. Acestea sunt versiunea {after} și le-ar lua locul. Răspunsurile tale rămân la pașii lor.',
    en: 'You already have “{title}”, version {before}. These are version {after}, and would take their place. Your answers stay with their steps.',
    fr: 'Tu as déjà « {title} », version {before}. Celles-ci sont la version {after}, et prendraient leur place. Tes réponses restent avec leurs étapes.',
  },
  older: {
    ro: 'Ai deja „{title}” într-o versiune mai nouă, {before}. Acestea sunt versiunea {after}.',
    en: 'You already have a newer version of “{title}”, version {before}. These are version {after}.',
    fr: 'Tu as déjà « {title} » dans une version plus récente, la {before}. Celles-ci sont la version {after}.',
  },
  sameVersion: {
    ro: 'Ai deja „{title}”, versiunea {before}. Acestea au același număr de versiune, dar alt conținut. Întreabă-l pe profesor care sunt cele bune. Răspunsurile tale rămân la pașii lor.',
    en: 'You already have “{title}”, version {before}. These have the same version number, but their content differs. Ask your teacher which are the right ones. Your answers stay with their steps.',
    fr: 'Tu as déjà « {title} », version {before}. Celles-ci ont le même numéro de version, mais un autre contenu. Demande à ton professeur lesquelles sont les bonnes. Tes réponses restent avec leurs étapes.',
  },
  hidesOthers: {
    ro: 'Ai adăugat aceste lecții dintr-un fișier sau dintr-un link. Pe site există altele, cu același număr de versiune. Ca să le vezi pe acelea, scoate-le pe acestea.',
    en: 'You added these lessons from a file or a link. The site has different ones with the same version number. To see those, remove these.',
    fr: 'Tu as ajouté ces leçons depuis un fichier ou un lien. Le site en a d’autres, avec le même numéro de version. Pour les voir, retire celles-ci.',
  },
  stepCount: {
    ro: '{count} {count|pas|pași|de pași}',
    en: '{count} {count|step|steps}',
    fr: '{count} {count|étape|étapes}',
  },
  remove: { ro: 'Scoate aceste lecții', en: 'Remove these lessons', fr: 'Retirer ces leçons' },
  removed: {
    ro: 'Am scos lecțiile. Răspunsurile tale sunt păstrate.',
    en: 'The lessons are removed. Your answers are kept.',
    fr: 'Les leçons sont retirées. Tes réponses sont gardées.',
  },
});
