import { catalogue } from '../../../platform/i18n/message.ts';

/** What has become of a verdict since it was given. */
export const passText = catalogue({
  passed: { ro: 'Ai reușit acest pas.', en: 'You have passed this step.', fr: 'Tu as réussi cette étape.' },
  answer: {
    ro: 'Ai reușit acest pas cu un răspuns de mai înainte. De atunci l-ai schimbat.',
    en: 'You passed this step with an earlier answer. It has changed since.',
    fr: 'Tu as réussi cette étape avec une réponse précédente. Elle a changé depuis.',
  },
  project: {
    ro: 'Ai reușit acest pas, dar de atunci proiectul tău s-a schimbat. Verifică dacă răspunsul se mai potrivește.',
    en: 'You passed this step, but your design has changed since. Check whether your answer still fits it.',
    fr: 'Tu as réussi cette étape, mais ta conception a changé depuis. Vérifie si ta réponse lui correspond encore.',
  },
  bringBack: {
    ro: 'Adu înapoi răspunsul reușit',
    en: 'Bring back the answer that passed',
    fr: 'Reprendre la réponse réussie',
  },
  due: {
    ro: 'Ai reușit acest pas, dar de atunci lecția s-a schimbat. Răspunsul tău urmează să fie verificat din nou.',
    en: 'You passed this step, but the lesson has changed since. Your answer has yet to be checked again.',
    fr: 'Tu as réussi cette étape, mais la leçon a changé depuis. Ta réponse reste à revérifier.',
  },
  outdated: {
    ro: 'Reușiseși acest pas, dar verificările lui s-au schimbat, iar răspunsul tău nu le mai trece. Nu e vina ta. Apasă „Verifică” și vezi ce lipsește.',
    en: 'You had passed this step, but its checks have changed, and your answer no longer passes them. That is not your fault. Press Check to see what is missing.',
    fr: 'Tu avais réussi cette étape, mais ses vérifications ont changé, et ta réponse ne les passe plus. Ce n’est pas ta faute. Appuie sur « Vérifier » pour voir ce qui manque.',
  },
  unconfirmed: {
    ro: 'Ai reușit acest pas mai demult, dar nu am găsit un răspuns păstrat care să treacă verificările de azi. Reușește-l încă o dată, ca să vadă și profesorul.',
    en: 'You passed this step some time ago, but I found no saved answer that passes today’s checks. Pass it once more, so that your teacher sees it too.',
    fr: 'Tu as réussi cette étape il y a quelque temps, mais je n’ai pas trouvé de réponse enregistrée qui passe les vérifications actuelles. Réussis-la de nouveau, pour que ton professeur le voie aussi.',
  },
  dueTag: { ro: 'așteaptă verificarea', en: 'awaiting a check', fr: 'à revérifier' },
  revisitTag: { ro: 'de revăzut', en: 'look again', fr: 'à revoir' },
  someOutdated: {
    ro: 'Aceste lecții s-au schimbat. Pașii marcați „de revăzut” îți cer acum altceva. Răspunsurile tale sunt tot acolo.',
    en: 'These lessons have changed. The steps marked “look again” now ask for something else. Your answers are still there.',
    fr: 'Ces leçons ont changé. Les étapes marquées « à revoir » demandent maintenant autre chose. Tes réponses sont toujours là.',
  },
});
