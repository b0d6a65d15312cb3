import { catalogue } from '../../../../platform/i18n/message.ts';

export const variablesFormText = catalogue({
  name: { ro: 'Variabilele', en: 'The variables', fr: 'Les variables' },
  help: {
    ro: 'Fiecare are un nume, un înțeles și o valoare inițială.',
    en: 'Each has a name, a meaning and a first value.',
    fr: 'Chacune a un nom, un sens et une valeur de départ.',
  },
  variableCount: {
    ro: 'Cel puțin atâtea variabile',
    en: 'At least this many variables',
    fr: 'Nombre minimal de variables',
  },
  variableType: { ro: 'Care încep ca', en: 'Which start as', fr: 'Qui commencent comme' },
  rows: {
    ro: 'Cu cel puțin atâtea linii',
    en: 'With at least this many rows',
    fr: 'Nombre minimal de lignes',
  },
  columns: {
    ro: 'Cu cel puțin atâtea coloane',
    en: 'With at least this many columns',
    fr: 'Nombre minimal de colonnes',
  },
});
