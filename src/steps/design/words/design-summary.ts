import { catalogue } from '../../../platform/i18n/message.ts';

/** The design beside the code. */
export const summaryText = catalogue({
  tab: { ro: 'Plan', en: 'Design', fr: 'Plan' },
  code: { ro: 'Cod', en: 'Code', fr: 'Code' },
  title: { ro: 'Proiectul meu', en: 'My design', fr: 'Ma conception' },
  empty: {
    ro: 'Un joc se face întâi pe hârtie. Desenează-i interfața, alege-i variabilele și fă-i schița: planul tău va apărea aici.',
    en: 'A game is made on paper first. Paint its interface, choose its variables and write its sketch: your design will show here.',
    fr: 'Un jeu se fait d’abord sur papier. Dessine son interface, choisis ses variables et écris son esquisse : ton plan apparaîtra ici.',
  },
  print: { ro: 'Tipărește', en: 'Print', fr: 'Imprimer' },
  values: { ro: 'Valori: {values}', en: 'Values: {values}', fr: 'Valeurs : {values}' },
  written: { ro: 'este în cod', en: 'in the code', fr: 'dans le code' },
  missing: { ro: 'încă nu e în cod', en: 'not in the code yet', fr: 'pas encore codé' },
  unplanned: {
    ro: 'În cod, dar nu și în plan:',
    en: 'In the code, but not in the design:',
    fr: 'Dans le code, mais pas dans le plan :',
  },
  putInCode: { ro: 'Pune în cod', en: 'Put in the code', fr: 'Mettre dans le code' },
  callHint: {
    ro: 'Scrie {call} acolo unde vrei să apară acest ecran.',
    en: 'Write {call} where you want this screen to appear.',
    fr: 'Écris {call} là où tu veux que cet écran apparaisse.',
  },
  compare: { ro: 'Compară cu programul meu', en: 'Compare with my program', fr: 'Comparer à mon programme' },
  afterKeys: {
    ro: 'Ți-am rulat programul și am apăsat `{keys}`.',
    en: 'I ran your program and pressed `{keys}`.',
    fr: 'J’ai lancé ton programme et appuyé sur `{keys}`.',
  },
  withoutKeys: {
    ro: 'Ți-am rulat programul fără să apăs vreo tastă.',
    en: 'I ran your program without pressing any key.',
    fr: 'J’ai lancé ton programme sans appuyer sur aucune touche.',
  },
  same: {
    ro: 'Programul tău arată exact ce ai desenat.',
    en: 'Your program shows just what you painted.',
    fr: 'Ton programme affiche exactement ce que tu as dessiné.',
  },
  stuck: {
    ro: 'Programul a lucrat prea mult fără să răspundă, așa că l-am oprit.',
    en: 'The program worked too long without answering, so I stopped it.',
    fr: 'Le programme a travaillé trop longtemps sans répondre, alors je l’ai arrêté.',
  },
  skeleton: { ro: 'Scrie scheletul', en: 'Write the skeleton', fr: 'Écrire le squelette' },
  skeletonLead: {
    ro: 'Gata planul? Din el iese începutul programului, cu numele alese de tine. Codul de acum se păstrează la versiunile mai vechi.',
    en: 'Is your design ready? It can become the start of your program, under your own names. The code you have now is kept under earlier versions.',
    fr: 'Ton plan est prêt ? Il peut devenir le début de ton programme, avec les noms que tu as choisis. Ton code actuel sera gardé dans les versions précédentes.',
  },
  skeletonWritten: {
    ro: 'Scheletul e gata. Codul de dinainte e păstrat la versiunile mai vechi.',
    en: 'The skeleton is ready. The code you had is kept under earlier versions.',
    fr: 'Le squelette est prêt. Ton ancien code est gardé dans les versions précédentes.',
  },
});
