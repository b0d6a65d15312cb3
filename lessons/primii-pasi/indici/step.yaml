kind: predict

title:
  ro: Mai multe valori, un singur nume
  en: Many values, one name
  fr: Plusieurs valeurs, un seul nom

ask:
  value: total

hints:
  - ro: Scrie pe hârtie indicii 0, 1, 2 și 3 sub cele patru valori.
    en: On paper, write the indexes 0, 1, 2 and 3 under the four values.
    fr: Sur une feuille, écris les indices 0, 1, 2 et 3 sous les quatre valeurs.
  - ro: '`mere[1]` este a doua valoare: 8.'
    en: '`mere[1]` is the second value: 8.'
    fr: '`mere[1]` est la deuxième valeur : 8.'
  - ro: '`mere[3]` era 6, dar a doua linie l-a schimbat.'
    en: '`mere[3]` was 6, but the second line has changed it.'
    fr: '`mere[3]` valait 6, mais la deuxième ligne l’a changé.'

mistakes:
  - answer: '15'
    message:
      ro: Indicii încep de la 0, deci `mere[1]` este a doua valoare.
      en: Indexes start at 0, so `mere[1]` is the second value.
      fr: 'Les indices commencent à 0 : `mere[1]` est la deuxième valeur.'
  - answer: '14'
    message:
      ro: A doua linie a pus 10 în locul lui 6.
      en: The second line has put 10 in place of the 6.
      fr: La deuxième ligne a mis 10 à la place du 6.
  - answer: '4'
    message:
      ro: Se adună valorile aflate la acei indici, nu indicii.
      en: It is the values at those indexes that are added, not the indexes.
      fr: On additionne les valeurs rangées à ces indices, pas les indices.
