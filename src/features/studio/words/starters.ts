import { catalogue } from '../../../platform/i18n/message.ts';

/** What the studio writes into a pack for its author. Learners read these. */
export const starterText = catalogue({
  packTitle: { ro: 'Lecțiile mele', en: 'My lessons', fr: 'Mes leçons' },
  stepTitle: { ro: 'Pasul {number}', en: 'Step {number}', fr: 'Étape {number}' },
  copy: { ro: '{title} (copie)', en: '{title} (copy)', fr: '{title} (copie)' },
  result: {
    ro: 'Programul arată ce trebuie',
    en: 'The program shows what it should',
    fr: 'Le programme affiche ce qu’il faut',
  },
  afterKeys: { ro: 'După `{keys}`', en: 'After `{keys}`', fr: 'Après `{keys}`' },
  afterTime: { ro: 'După {seconds} s', en: 'After {seconds} s', fr: 'Après {seconds} s' },
  randomKeys: {
    ro: 'Răspunde corect la taste apăsate la întâmplare',
    en: 'It responds correctly to random keys',
    fr: 'Il réagit bien à des touches au hasard',
  },
});

/** The title that a check has until its author changes it. */
export const checkTitleText = catalogue({
  play: {
    ro: 'Ecranul arată ce trebuie',
    en: 'The screen shows what it should',
    fr: 'L’écran affiche ce qu’il faut',
  },
  same: {
    ro: 'Programul se poartă cum trebuie',
    en: 'The program behaves as it should',
    fr: 'Le programme se comporte comme il faut',
  },
  function: {
    ro: 'Funcția face ce trebuie',
    en: 'The function does what it should',
    fr: 'La fonction fait ce qu’il faut',
  },
  uses: {
    ro: 'Programul e scris cum se cere',
    en: 'The program is written as asked',
    fr: 'Le programme est écrit comme demandé',
  },
  painted: {
    ro: 'Ecranul este cel desenat de tine',
    en: 'The screen is the one you painted',
    fr: 'L’écran est celui que tu as dessiné',
  },
  script: { ro: 'Regulile sunt respectate', en: 'The rules are kept', fr: 'Les règles sont respectées' },
  screens: { ro: 'Ecranele sunt desenate', en: 'The screens are painted', fr: 'Les écrans sont dessinés' },
  keys: { ro: 'Tastele sunt explicate', en: 'The keys are explained', fr: 'Les touches sont expliquées' },
  variables: {
    ro: 'Variabilele sunt descrise',
    en: 'The variables are described',
    fr: 'Les variables sont décrites',
  },
  actions: {
    ro: 'Acțiunile sunt descrise',
    en: 'The actions are described',
    fr: 'Les actions sont décrites',
  },
  sketch: {
    ro: 'Funcțiile sunt schițate',
    en: 'The functions are sketched',
    fr: 'Les fonctions sont esquissées',
  },
  path: {
    ro: 'Căutarea găsește un drum bun',
    en: 'The search finds a right path',
    fr: 'La recherche trouve un bon chemin',
  },
  table: { ro: 'Tabelul este completat', en: 'The table is filled in', fr: 'Le tableau est rempli' },
  roles: {
    ro: 'Clasele necesare există',
    en: 'The classes that are needed are there',
    fr: 'Les classes nécessaires sont là',
  },
});
