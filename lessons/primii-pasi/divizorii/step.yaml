title:
  ro: Divizorii
  en: The divisors
  fr: Les diviseurs

practice: true

words:
  here:
    ro: Scrie aici
    en: Write here
    fr: Écris ici

hints:
  - ro: Încearcă pe rând fiecare număr de la 1 la `n`.
    en: Try each number from 1 to `n` in turn.
    fr: Essaie tour à tour chaque nombre de 1 à `n`.
  - ro: 'Pune un `if` în buclă: scrii doar unele numere.'
    en: 'Put an `if` in the loop: only some numbers are written.'
    fr: 'Mets un `if` dans la boucle : seuls certains nombres sont écrits.'
  - ro: Dacă `d` este contorul, condiția este `n % d === 0`.
    en: If `d` is the counter, the condition is `n % d === 0`.
    fr: Si `d` est le compteur, la condition est `n % d === 0`.

checks:
  - kind: play
    title:
      ro: Pentru 6
      en: For 6
      fr: Pour 6
    lines: ['6']
    console: ['1', '2', '3', '6']
  - kind: play
    title:
      ro: Pentru 1
      en: For 1
      fr: Pour 1
    lines: ['1']
    console: ['1']
  - kind: play
    title:
      ro: Un pătrat perfect
      en: A perfect square
      fr: Un carré parfait
    hidden: true
    lines: ['49']
    console: ['1', '7', '49']
  - kind: play
    title:
      ro: Un număr mare
      en: A large number
      fr: Un grand nombre
    hidden: true
    lines: ['182']
    console: ['1', '2', '7', '13', '14', '26', '91', '182']

mistakes:
  - file: mistakes/without-n.js.diff
    message:
      ro: 'Lipsește ultimul divizor: orice număr se împarte exact la el însuși.'
      en: 'The last divisor is missing: every number divides by itself.'
      fr: 'Il manque le dernier diviseur : tout nombre est divisible par lui-même.'
