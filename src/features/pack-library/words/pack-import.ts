import { catalogue } from '../../../platform/i18n/message.ts';

/** Adding a teacher’s pack, and removing it. */
export const packImportText = catalogue({
  addTitle: { ro: 'Lecții noi', en: 'New lessons', fr: 'Nouvelles leçons' },
  add: { ro: 'Adaugă lecțiile', en: 'Add these lessons', fr: 'Ajouter ces leçons' },
  replace: { ro: 'Înlocuiește-le', en: 'Replace them', fr: 'Les remplacer' },
  keep: { ro: 'Lasă-le pe cele vechi', en: 'Keep the ones I have', fr: 'Garder celles que j’ai' },
  alreadyHere: {
    ro: 'Ai deja „{title}”, versiunea {before}. Acestea sunt versiunea {after} și le-ar lua locul. Răspunsurile tale rămân la pașii lor.',
    en: 'You already have “{title}”, version {before}. These are version {after}, and would take their place. Your answers stay with their steps.',
    fr: 'Tu as déjà « {title} », version {before}. Celles-ci sont la version {after}, et prendraient leur place. Tes réponses restent avec leurs étapes.',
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
