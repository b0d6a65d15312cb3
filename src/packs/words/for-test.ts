import { catalogue } from '../../platform/i18n/message.ts';

export const forTestText = catalogue({
  goal: {
    ro: 'Un exemplu de ce trebuie să arate programul tău:',
    en: 'An example of what your program should show:',
    fr: 'Un exemple de ce que ton programme doit afficher :',
  },
  notWhole: {
    ro: 'Acesta e fișierul de test al elevilor: nu are soluții și nici verificări ascunse. Folosiți pachetul întreg, din care a fost făcut.',
    en: 'This is the learners’ file for a test: it has no solutions and no hidden checks. Use the whole pack that it was made from.',
    fr: 'Ceci est le fichier de contrôle des élèves : il n’a ni solutions ni vérifications cachées. Utilisez le parcours entier dont il est tiré.',
  },
  needsSolution: {
    ro: 'Pasul „{step}” încarcă soluția {path}, pe care elevii ar putea-o citi la test. Dați-i alt fișier ajutător sau scoateți unul dintre cei doi pași.',
    en: 'The step “{step}” loads the solution {path}, which learners could then read in the test. Give it another supporting file, or take out one of the two steps.',
    fr: 'L’étape « {step} » charge la solution {path}, que les élèves pourraient lire pendant le contrôle. Donnez-lui un autre fichier d’appui, ou retirez l’une des deux étapes.',
  },
  giveaway: {
    ro: 'Elevii primesc acest fișier, iar el arată o mare parte din soluția pasului „{step}”.',
    en: 'Learners get this file, and it shows much of the solution of the step “{step}”.',
    fr: 'Les élèves reçoivent ce fichier, et il montre une grande partie de la solution de l’étape « {step} ».',
  },
});
