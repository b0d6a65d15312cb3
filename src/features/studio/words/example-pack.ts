import { catalogue } from '../../../platform/i18n/message.ts';

/** The pack that a teacher starts from. */
export const exampleText = catalogue({
  title: { ro: 'Lecțiile mele', en: 'My lessons', fr: 'Mes leçons' },
  description: { ro: 'Desenăm cu bucle.', en: 'Drawing with loops.', fr: 'Dessiner avec des boucles.' },
  stepTitle: { ro: 'Iarba', en: 'The grass', fr: 'L’herbe' },
  text: {
    ro: 'O **buclă** repetă instrucțiunile dintre acolade:\n\n```js\nfor (let y = 1; y <= 3; y++) {\n  Aprinde(5, y, ROSU);\n}\n```\n\n## Desenează iarba\n\nFă verde tot rândul de jos, cu o buclă.',
    en: 'A **loop** repeats the instructions between its braces:\n\n```js\nfor (let y = 1; y <= 3; y++) {\n  Aprinde(5, y, ROSU);\n}\n```\n\n## Draw the grass\n\nMake the whole bottom row green, with a loop.',
    fr: 'Une **boucle** répète les instructions entre ses accolades :\n\n```js\nfor (let y = 1; y <= 3; y++) {\n  Aprinde(5, y, ROSU);\n}\n```\n\n## Dessine l’herbe\n\nColorie en vert toute la rangée du bas, avec une boucle.',
  },
  firstHint: {
    ro: 'Pe rândul de jos, `y` este mereu 1.',
    en: 'In the bottom row, `y` is always 1.',
    fr: 'Dans la rangée du bas, `y` vaut toujours 1.',
  },
  secondHint: {
    ro: '`x` trebuie să meargă de la 1 la 10.',
    en: '`x` has to go from 1 to 10.',
    fr: '`x` doit aller de 1 à 10.',
  },
  thirdHint: {
    ro: 'Începe cu `for (let x = 1; x <= 10; x++)`.',
    en: 'Start with `for (let x = 1; x <= 10; x++)`.',
    fr: 'Commence par `for (let x = 1; x <= 10; x++)`.',
  },
  pictureCheck: {
    ro: 'Rândul de jos e verde',
    en: 'The bottom row is green',
    fr: 'La rangée du bas est verte',
  },
  loopCheck: {
    ro: 'E desenat cu o buclă',
    en: 'It is drawn with a loop',
    fr: 'Elle est dessinée avec une boucle',
  },
  oneShort: {
    ro: 'Lipsește ultimul punct. Bucla trebuie să ajungă și la 10.',
    en: 'The last point is missing. The loop has to reach 10 too.',
    fr: 'Il manque le dernier point. La boucle doit aussi atteindre 10.',
  },
});
