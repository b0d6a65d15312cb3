import { catalogue } from '../../platform/i18n/message.ts';

export const hiddenText = catalogue({
  fails: {
    ro: 'O verificare ascunsă nu trece. Ea încearcă un caz pe care nu îl vezi: citește din nou cerința și încearcă și alte cazuri.',
    en: 'A hidden check does not pass. It tries a case that you cannot see: read the task again, and try other cases yourself.',
    fr: 'Une vérification cachée échoue. Elle essaie un cas que tu ne vois pas : relis la consigne et essaie d’autres cas.',
  },
  packFault: {
    ro: 'O verificare ascunsă are o greșeală, care nu e a ta. Spune-i profesorului.',
    en: 'A hidden check has a fault, which is not yours. Tell your teacher.',
    fr: 'Une vérification cachée contient une faute, qui n’est pas la tienne. Préviens ton professeur.',
  },
});

/** Said of an answer in a file for a test. Neither calls it right. */
export const notMarkedText = catalogue({
  examplesFit: {
    ro: 'Răspunsul tău se potrivește cu exemplele. La corectare pot fi încercate și alte cazuri.',
    en: 'Your answer fits the examples. Other cases may be tried when the test is marked.',
    fr: 'Ta réponse correspond aux exemples. D’autres cas pourront être essayés à la correction.',
  },
  noExamples: {
    ro: 'Acest pas nu are exemple de încercat. Răspunsul tău va fi văzut la corectare.',
    en: 'This step has no examples to try. Your answer will be looked at when the test is marked.',
    fr: 'Cette étape n’a pas d’exemples à essayer. Ta réponse sera examinée à la correction.',
  },
});
