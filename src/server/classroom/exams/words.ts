import { catalogue } from '../../../platform/i18n/message.ts';

export const examRefusalText = catalogue({
  notOpen: {
    ro: 'Testul acesta nu este deschis pentru tine.',
    en: 'This test is not open for you.',
    fr: 'Ce contrôle n’est pas ouvert pour toi.',
  },
  inPair: {
    ro: 'Testul se dă individual. Închide pagina în care lucrezi în pereche, apoi încearcă din nou.',
    en: 'A test is sat alone. Close the page on which you work as a pair, and try again.',
    fr: 'Un contrôle se fait seul. Ferme la page où tu travailles en binôme, puis réessaie.',
  },
  notForLearners: {
    ro: 'Copia pentru elevi nu se potrivește cu pachetul sau mai are secrete. Reîncărcați pagina și faceți testul din nou.',
    en: 'The learners’ copy does not fit the pack, or still has secrets. Reload the page, and make the test again.',
    fr: 'La copie des élèves ne correspond pas au parcours, ou contient encore des secrets. Rechargez la page et recréez le contrôle.',
  },
  tooMany: {
    ro: 'O clasă poate avea cel mult {count} de teste.',
    en: 'A class can have at most {count} tests.',
    fr: 'Une classe peut avoir au plus {count} contrôles.',
  },
  badMinutes: {
    ro: 'Scrieți un număr întreg de minute, de la {least} la {most}.',
    en: 'Write a whole number of minutes, from {least} to {most}.',
    fr: 'Écrivez un nombre entier de minutes, de {least} à {most}.',
  },
  hasClosed: {
    ro: 'Testul nu mai are un termen de amânat. Dacă s-a închis, îl puteți redeschide.',
    en: 'The test has no closing time left to put off. If it has closed, you can open it again.',
    fr: 'Le contrôle n’a plus d’heure de fin à repousser. S’il est fermé, vous pouvez le rouvrir.',
  },
  wouldGiveAway: {
    ro: 'Pachetul conține soluții de la testul „{title}”, care nu s-a încheiat. Îl puteți da clasei după ce închideți sau ștergeți testul.',
    en: 'This pack holds solutions to the test “{title}”, which is not over. You can give it once that test is closed or erased.',
    fr: 'Ce parcours contient des solutions du contrôle « {title} », qui n’est pas terminé. Vous pourrez le donner une fois ce contrôle fermé ou effacé.',
  },
});

export const examBackupText = catalogue({
  folder: { ro: 'Teste', en: 'Tests', fr: 'Contrôles' },
  refused: {
    ro: 'Testul „{title}” nu a fost restaurat. {problem}',
    en: 'The test “{title}” was not restored. {problem}',
    fr: 'Le contrôle « {title} » n’a pas été restauré. {problem}',
  },
  isOpen: {
    ro: 'Testul „{title}” era deschis când s-a făcut copia și este deschis și acum.',
    en: 'The test “{title}” was open when the backup was made, and is open now.',
    fr: 'Le contrôle « {title} » était ouvert au moment de la sauvegarde, et il l’est encore.',
  },
});
