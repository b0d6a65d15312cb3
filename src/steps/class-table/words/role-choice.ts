import { catalogue } from '../../../platform/i18n/message.ts';

/** How a learner tells a rubric which class or member is which. */
export const roleChoiceText = catalogue({
  choose: { ro: 'Alege…', en: 'Choose…', fr: 'Choisis…' },
  use: { ro: 'Folosește alegerea', en: 'That is the one', fr: 'Valider ce choix' },
  said: { ro: 'Ce ai indicat:', en: 'What you pointed out:', fr: 'Ce que tu as désigné :' },
  forget: {
    ro: 'Retrage alegerea „{name}”',
    en: 'Take back the choice of “{name}”',
    fr: 'Retirer le choix de « {name} »',
  },
  reassign: { ro: 'Rolurile claselor mele', en: 'Which class is which', fr: 'Quelle classe fait quoi' },
  reassignHelp: {
    ro: 'Iată cum am înțeles clasele tale. Dacă te gândeai la alta, alege-o. O clasă are un singur rol.',
    en: 'This is how I understood your classes. Where you meant another, choose it. A class plays one part.',
    fr: 'Voici comment j’ai compris tes classes. Si tu pensais à une autre, choisis-la. Une classe joue un seul rôle.',
  },
  byName: { ro: '(caut-o după nume)', en: '(look for it by name)', fr: '(la chercher par son nom)' },
  checkAgain: { ro: 'Verifică din nou', en: 'Check again', fr: 'Vérifier à nouveau' },
});
