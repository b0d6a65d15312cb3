kind: question
points: 10

title:
  ro: Câte puncte?
  en: How many points?
  fr: Combien de points ?

choices:
  - text: '3'
    explanation:
      ro: Bucla rulează și când `x` este 9, fiindcă testul este `<=`.
      en: The loop also runs when `x` is 9, because its test is `<=`.
      fr: La boucle tourne aussi quand `x` vaut 9, car son test est `<=`.
  - text: '4'
    right: true
  - text: '7'
    explanation:
      ro: '`x` crește cu 2, nu cu 1.'
      en: '`x` grows by 2, not by 1.'
      fr: '`x` augmente de 2, pas de 1.'
  - text: '9'
    explanation:
      ro: 9 este ultima coloană, nu numărul de repetări.
      en: 9 is the last column, not the number of repetitions.
      fr: 9 est la dernière colonne, pas le nombre de répétitions.
