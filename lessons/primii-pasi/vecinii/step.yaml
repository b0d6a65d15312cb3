kind: predict

title:
  ro: Trei puncte, două variabile
  en: Three points, two variables
  fr: Trois points, deux variables

practice: true
helpsWith: [variabile, calcule]

hints:
  - ro: Primul punct este (6, 3).
    en: The first point is (6, 3).
    fr: Le premier point est (6, 3).
  - ro: '`x - 2` nu schimbă variabila: în ultima linie, `x` este tot 6.'
    en: '`x - 2` does not change the variable: in the last line, `x` is still 6.'
    fr: '`x - 2` ne change pas la variable : à la dernière ligne, `x` vaut toujours 6.'

mistakes:
  - answer: |
      ..........
      ..........
      ..........
      ...R......
      ..........
      ..........
      ..........
      ...R.R....
      ..........
      ..........
    message:
      ro: Calculul `x - 2` nu îl schimbă pe `x`. Al treilea punct este tot în coloana 6.
      en: Working out `x - 2` does not change `x`. The third point is still in column 6.
      fr: Calculer `x - 2` ne change pas `x`. Le troisième point reste dans la colonne 6.
