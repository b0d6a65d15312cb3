kind: predict

title:
  ro: Un vector care se mișcă
  en: An array on the move
  fr: Un tableau qui avance

ask:
  value: corp

hints:
  - ro: Scrie vectorul pe hârtie după fiecare linie.
    en: Write the array down on paper after each line.
    fr: Note le tableau sur une feuille après chaque ligne.
  - ro: După primul `push`, vectorul este 2, 3, 4, 5.
    en: After the first `push`, the array is 2, 3, 4, 5.
    fr: Après le premier `push`, le tableau est 2, 3, 4, 5.

mistakes:
  - answer: 2, 3, 4, 6
    message:
      ro: '`shift` scoate primul element, nu pe ultimul.'
      en: '`shift` takes away the first element, not the last.'
      fr: '`shift` retire le premier élément, pas le dernier.'
  - answer: 4, 5, 6
    message:
      ro: Sunt două `push` și un singur `shift`, deci vectorul se lungește.
      en: There are two `push` calls and only one `shift`, so the array grows.
      fr: 'Il y a deux `push` et un seul `shift` : le tableau s’allonge.'
