import { catalogue } from '../../platform/i18n/message.ts';

export const orderVerdictText = catalogue({
  linesLeft: {
    ro: 'Programul are nevoie de toate liniile. Mai ai de așezat {count} {count|linie|linii|de linii}.',
    en: 'The program needs all the lines. You have {count} {count|line|lines} left to place.',
    fr: 'Le programme a besoin de toutes les lignes. Il te reste {count} {count|ligne|lignes} à placer.',
  },
  notOffered: {
    ro: 'Linia `{line}` este în plus. Folosește doar liniile date, pe fiecare o singură dată.',
    en: 'The line `{line}` is one too many. Use only the given lines, each of them once.',
    fr: 'La ligne `{line}` est en trop. Utilise seulement les lignes données, une fois chacune.',
  },
});

/** Why a program's lines cannot be given to a learner to put in order. */
export const orderProofText = catalogue({
  lineCount: {
    ro: 'Programul are {count} {count|linie|linii|de linii} de așezat. Trebuie să aibă între {fewest} și {most}.',
    en: 'The program has {count} {count|line|lines} to place. It must have from {fewest} to {most}.',
    fr: 'Le programme a {count} {count|ligne|lignes} à placer. Il doit en avoir entre {fewest} et {most}.',
  },
  cannotBeBuilt: {
    ro: 'Refăcut din liniile lui, programul nu mai trece. Țineți fiecare text și fiecare comentariu pe o singură linie.',
    en: 'Put together from its lines, the program no longer passes. Keep each text and each comment on one line.',
    fr: 'Reconstruit à partir de ses lignes, le programme ne réussit plus. Gardez chaque texte et chaque commentaire sur une seule ligne.',
  },
  anyOrder: {
    ro: 'Verificările au trecut cu fiecare ordine încercată. Verificați ceva care depinde de ordinea liniilor.',
    en: 'The checks passed with every order that was tried. Check something that depends on the order of the lines.',
    fr: 'Les vérifications ont réussi avec chaque ordre essayé. Vérifiez quelque chose qui dépend de l’ordre des lignes.',
  },
});
