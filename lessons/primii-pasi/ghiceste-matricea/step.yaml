kind: predict

title:
  ro: 'Matrice: linii și coloane'
  en: 'Matrices: rows and columns'
  fr: 'Les matrices : lignes et colonnes'

ask:
  value: lungime

hints:
  - ro: În `tabla[1][2]`, linia este 1 și coloana este 2.
    en: In `tabla[1][2]`, the row is 1 and the column is 2.
    fr: Dans `tabla[1][2]`, la ligne est 1 et la colonne est 2.
  - ro: 'Numără liniile de sus în jos: 0, 1, 2.'
    en: 'Count the rows from the top: 0, 1, 2.'
    fr: 'Compte les lignes depuis le haut : 0, 1, 2.'
  - ro: '`tabla[1]` este vectorul `[4, 5, 6]`. Ce valoare are indicele 2 în el?'
    en: '`tabla[1]` is the array `[4, 5, 6]`. Which of its values has index 2?'
    fr: '`tabla[1]` est le tableau `[4, 5, 6]`. Laquelle de ses valeurs a l’indice 2 ?'

mistakes:
  - answer: '2'
    message:
      ro: 2 este `tabla[0][1]`. Indicii încep de la 0, deci linia 1 este a doua, iar coloana 2 este a treia.
      en: 2 is `tabla[0][1]`. Indexes start at 0, so row 1 is the second row and column 2 is the third column.
      fr: '2 est `tabla[0][1]`. Les indices commencent à 0 : la ligne 1 est la deuxième, et la colonne 2 la troisième.'
  - answer: '8'
    message:
      ro: 8 este `tabla[2][1]`. Într-o matrice, primul indice este linia, iar al doilea este coloana.
      en: 8 is `tabla[2][1]`. In a matrix, the first index is the row and the second is the column.
      fr: 8 est `tabla[2][1]`. Dans une matrice, le premier indice est la ligne et le second la colonne.
  - answer: '4'
    message:
      ro: '4 este `tabla[1][0]`. Indicii nu sunt x și y: întâi vine linia, apoi coloana, numărate de la 0.'
      en: '4 is `tabla[1][0]`. The indexes are not x and y: the row comes first, then the column, counted from 0.'
      fr: '4 est `tabla[1][0]`. Les indices ne sont pas x et y : d’abord la ligne, puis la colonne, comptées à partir de 0.'
