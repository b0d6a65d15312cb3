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
  underWay: {
    ro: 'Testul poate fi actualizat doar înainte de deschidere sau după ce s-a închis pentru toți.',
    en: 'A test can be updated only before it opens, or once it has closed for everyone.',
    fr: 'Un contrôle ne se met à jour qu’avant son ouverture, ou une fois fermé pour tous.',
  },
  otherPack: {
    ro: 'Testul a fost făcut din alt pachet. Din acesta puteți face un test nou.',
    en: 'The test was made from another pack. You can make a new test from this one.',
    fr: 'Le contrôle est tiré d’un autre parcours. Vous pouvez en créer un nouveau avec celui-ci.',
  },
  otherSteps: {
    ro: 'Testul a fost dat deja, așa că pachetul trebuie să aibă aceiași pași, în aceeași ordine.',
    en: 'The test has been sat, so its pack must keep the same steps, in the same order.',
    fr: 'Le contrôle a déjà eu lieu : son parcours doit garder les mêmes étapes, dans le même ordre.',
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
