import { catalogue } from '../../platform/i18n/message.ts';

export const predictionText = catalogue({
  noPrediction: {
    ro: 'Dă mai întâi un răspuns.',
    en: 'Give an answer first.',
    fr: 'Donne d’abord une réponse.',
  },
  wrongPrediction: {
    ro: 'Nu este `{actual}`. Urmărește programul linie cu linie, ca și cum tu ai fi calculatorul.',
    en: 'It is not `{actual}`. Follow the program line by line, as if you were the computer.',
    fr: 'Ce n’est pas `{actual}`. Suis le programme ligne par ligne, comme si tu étais l’ordinateur.',
  },
  numberAlone: {
    ro: 'Scrie doar numărul, fără cuvinte.',
    en: 'Write the number alone, with no words.',
    fr: 'Écris seulement le nombre, sans mots.',
  },
  wrongPainting: {
    ro: '{count} {count|punct diferă|puncte diferă|de puncte diferă} de ce desenează programul. Urmărește-l linie cu linie.',
    en: '{count} {count|point differs|points differ} from what the program draws. Follow it line by line.',
    fr: '{count} {count|point diffère|points diffèrent} de ce que dessine le programme. Suis-le ligne par ligne.',
  },
});
