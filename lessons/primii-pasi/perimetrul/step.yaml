title:
  ro: Perimetrul
  en: The perimeter
  fr: Le périmètre

practice: true

words:
  length:
    ro: Lungimea?
    en: Length?
    fr: Longueur ?
  width:
    ro: Lățimea?
    en: Width?
    fr: Largeur ?
  here:
    ro: Scrie aici
    en: Write here
    fr: Écris ici

hints:
  - ro: Ai nevoie de încă un `Citeste`, cu variabila lui.
    en: You need one more `Citeste`, with a variable of its own.
    fr: Il te faut un autre `Citeste`, avec sa propre variable.
  - ro: Dreptunghiul are două lungimi și două lățimi.
    en: A rectangle has two lengths and two widths.
    fr: Un rectangle a deux longueurs et deux largeurs.
  - ro: Înmulțirea se face înaintea adunării. Pune suma între paranteze, apoi înmulțește cu 2.
    en: Multiplying comes before adding. Put the sum in brackets, then multiply by 2.
    fr: La multiplication passe avant l’addition. Mets la somme entre parenthèses, puis multiplie par 2.

checks:
  - kind: play
    title:
      ro: Pentru 5 și 3
      en: For 5 and 3
      fr: Pour 5 et 3
    lines: ['5', '3']
    console: ['16']
  - kind: play
    title:
      ro: Pentru 10 și 1
      en: For 10 and 1
      fr: Pour 10 et 1
    lines: ['10', '1']
    console: ['22']
  - kind: play
    title:
      ro: O grădină mare
      en: A large garden
      fr: Un grand jardin
    hidden: true
    lines: ['47', '26']
    console: ['146']

mistakes:
  - file: mistakes/no-brackets.js.diff
    message:
      ro: Ai adunat o singură lățime. Grădina are două.
      en: You have added only one width. The garden has two.
      fr: Tu n’as compté qu’une largeur. Le jardin en a deux.
  - file: mistakes/area.js.diff
    message:
      ro: Aceasta este aria. Pentru perimetru, adună laturile.
      en: That is the area. For the perimeter, add the sides.
      fr: C’est l’aire. Pour le périmètre, additionne les côtés.
