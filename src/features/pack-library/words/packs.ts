import { catalogue } from '../../../platform/i18n/message.ts';

export const packListText = catalogue({
  noSuchPack: {
    ro: 'Aceste lecții nu se află în acest browser. Cere-i profesorului fișierul sau linkul lor.',
    en: 'These lessons are not in this browser. Ask your teacher for their file or link.',
    fr: 'Ces leçons ne sont pas dans ce navigateur. Demande leur fichier ou leur lien à ton professeur.',
  },
  test: { ro: 'test', en: 'test', fr: 'contrôle' },
  passedOf: {
    ro: '{passed} din {count} {count|pas|pași|de pași}',
    en: '{passed} of {count} {count|step|steps}',
    fr: '{passed} sur {count} {count|étape|étapes}',
  },
  due: { ro: '{count} de reverificat', en: '{count} awaiting a check', fr: '{count} à revérifier' },
  toRevisit: { ro: '{count} de revăzut', en: '{count} to look at again', fr: '{count} à revoir' },
  version: { ro: 'Versiunea {version}', en: 'Version {version}', fr: 'Version {version}' },
  goOn: { ro: 'Continuă', en: 'Continue', fr: 'Continuer' },
  restIsForTeacher: {
    ro: 'Ai reușit toți pașii care se verifică. Răspunsurile scrise le citește profesorul.',
    en: 'You have passed every step that has checks. Your teacher reads the written answers.',
    fr: 'Tu as réussi toutes les étapes qui se vérifient. Ton professeur lit les réponses rédigées.',
  },
  packDone: {
    ro: 'Ai terminat toți pașii. Bravo!',
    en: 'You have finished every step. Well done!',
    fr: 'Tu as fini toutes les étapes. Bravo !',
  },
});
