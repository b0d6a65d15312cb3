import { catalogue } from '../../../platform/i18n/message.ts';

export const fileOwnerText = catalogue({
  title: { ro: 'A cui este această muncă?', en: 'Whose work is this?', fr: 'À qui est ce travail ?' },
  fileOf: {
    ro: 'Pe acest fișier scrie numele {name}.',
    en: 'This file holds the work of {name}.',
    fr: 'Ce fichier est au nom de {name}.',
  },
  noName: {
    ro: 'Pe acest fișier nu scrie niciun nume.',
    en: 'This file has no name in it.',
    fr: 'Ce fichier ne porte aucun nom.',
  },
  unnamed: { ro: 'Fără nume', en: 'No name', fr: 'Sans nom' },
  hereIs: {
    ro: 'Acum lucrează aici {name}.',
    en: '{name} is working here now.',
    fr: 'En ce moment, c’est {name} qui travaille ici.',
  },
  hereIsWork: {
    ro: 'Ce este deschis acum aici nu are niciun nume și poate fi al altcuiva.',
    en: 'What is open here now has no name, and may be someone else’s.',
    fr: 'Ce qui est ouvert ici n’a pas de nom, et appartient peut-être à quelqu’un d’autre.',
  },
  openAs: { ro: 'Deschide ca {name}', en: 'Open it as {name}', fr: 'L’ouvrir en tant que {name}' },
  keptApart: {
    ro: 'Munca fiecăruia rămâne separată. Treci de la unul la altul apăsând pe numele din capul paginii.',
    en: 'Each person’s work stays apart. To switch, press the name at the top of the page.',
    fr: 'Le travail de chacun reste à part. Pour changer de personne, appuie sur le nom en haut de la page.',
  },
  addHere: {
    ro: 'Toate sunt ale mele: pune-le la un loc',
    en: 'It is all mine: put it together',
    fr: 'Tout est à moi : tout réunir',
  },
  changedSince: {
    ro: 'Aici sunt alte texte decât în fișier. Le-a scris altcineva, sub numele tău?',
    en: 'Some texts here are not those of the file. Did someone else write them, under your name?',
    fr: 'Certains textes d’ici ne sont pas ceux du fichier. Quelqu’un d’autre les a écrits sous ton nom ?',
  },
  openApart: {
    ro: 'Da, deschide fișierul meu separat',
    en: 'Yes, open my file apart',
    fr: 'Oui, ouvrir mon fichier à part',
  },
  mixes: {
    ro: 'Fișierul se amestecă cu munca de aici, iar cele două nu se mai pot despărți.',
    en: 'The file is mixed with the work here, and the two cannot be parted again.',
    fr: 'Le fichier est mélangé au travail d’ici, et on ne pourra plus les séparer.',
  },
});
