import { catalogue } from '../../../../platform/i18n/message.ts';

export const givenPacksText = catalogue({
  packs: { ro: 'Pachetele clasei', en: 'The class’s packs', fr: 'Les parcours de la classe' },
  none: {
    ro: 'Clasa nu are încă niciun pachet. Ce îi dați apare imediat la elevi.',
    en: 'The class has no pack yet. What you give it appears for learners at once.',
    fr: 'La classe n’a pas encore de parcours. Ce que vous lui donnez apparaît aussitôt chez les élèves.',
  },
  own: { ro: 'Din pachetele mele', en: 'From my packs', fr: 'Parmi mes parcours' },
  ready: { ro: 'Pachete gata făcute', en: 'Ready-made packs', fr: 'Parcours tout faits' },
  write: { ro: 'Scrie un pachet', en: 'Write a pack', fr: 'Écrire un parcours' },
  give: { ro: 'Dă clasei', en: 'Give', fr: 'Donner' },
  giveNamed: { ro: 'Dă clasei: {name}', en: 'Give: {name}', fr: 'Donner : {name}' },
  given: {
    ro: 'Clasa are acum „{name}”.',
    en: 'The class now has “{name}”.',
    fr: 'La classe a maintenant « {name} ».',
  },
  version: { ro: 'versiunea {version}', en: 'version {version}', fr: 'version {version}' },
  withPractice: {
    ro: '{steps} și {count} de exersare',
    en: '{steps}, and {count} for practice',
    fr: '{steps}, et {count} d’entraînement',
  },
  steps: {
    ro: '{count} {count|pas|pași|de pași}',
    en: '{count} {count|step|steps}',
    fr: '{count} {count|étape|étapes}',
  },
  changed: {
    ro: 'L-ați modificat de când l-ați dat.',
    en: 'You have changed it since you gave it.',
    fr: 'Vous l’avez modifié depuis.',
  },
  update: { ro: 'Actualizează', en: 'Update', fr: 'Mettre à jour' },
  updateNamed: { ro: 'Actualizează: {name}', en: 'Update: {name}', fr: 'Mettre à jour : {name}' },
  withdraw: { ro: 'Retrage: {name}', en: 'Withdraw: {name}', fr: 'Retirer : {name}' },
  withdrawn: {
    ro: '„{name}” a fost retras. Răspunsurile elevilor rămân.',
    en: '“{name}” was withdrawn. Learners’ answers stay.',
    fr: '« {name} » a été retiré. Les réponses des élèves restent.',
  },
  toClassroom: { ro: 'Unei clase de-ale mele', en: 'To one of my classes', fr: 'À l’une de mes classes' },
  hasIt: { ro: 'Are această versiune', en: 'Has this version', fr: 'A cette version' },
});
