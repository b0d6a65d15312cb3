kind: predict

title:
  ro: Mai puțin de un punct
  en: Less than one point
  fr: Moins d’un point

ask:
  value: coloana

hints:
  - ro: De câte ori se adună viteza?
    en: How many times is the speed added?
    fr: Combien de fois ajoute-t-on la vitesse ?
  - ro: După două cadre, `minge.x` este 3.5.
    en: After two frames, `minge.x` is 3.5.
    fr: Après deux images, `minge.x` vaut 3.5.

mistakes:
  - answer: '5.75'
    message:
      ro: Acesta este locul exact. Mai rămâne să îl rotunjești.
      en: That is the exact place. You still have to round it.
      fr: C’est la place exacte. Il reste à l’arrondir.
  - answer: '7'
    message:
      ro: Rotunjirea se face o singură dată, la sfârșit, nu la fiecare cadru.
      en: The rounding happens once, at the end, not in every frame.
      fr: On arrondit une seule fois, à la fin, et non à chaque image.
  - answer: '5'
    message:
      ro: '`Math.round` nu taie zecimalele, ci alege întregul cel mai apropiat.'
      en: '`Math.round` does not cut the decimals off. It picks the nearest whole number.'
      fr: '`Math.round` ne coupe pas les décimales : il choisit l’entier le plus proche.'
