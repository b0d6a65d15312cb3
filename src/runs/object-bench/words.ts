import { catalogue } from '../../platform/i18n/message.ts';

export const setUpText = catalogue({
  waits: {
    ro: 'O variabilă globală de care au nevoie clasele tale pune o întrebare sau așteaptă înainte să primească o valoare.',
    en: 'A global variable that your classes need asks a question, or waits, before it has a value.',
    fr: 'Une variable globale dont tes classes ont besoin pose une question, ou attend, avant d’avoir une valeur.',
  },
  waitsAdvice: {
    ro: 'Mută întrebarea într-o metodă sau transmite valoarea ca parametru.',
    en: 'Move the question into a method, or pass the value as a parameter.',
    fr: 'Déplace la question dans une méthode, ou passe la valeur en paramètre.',
  },
});
