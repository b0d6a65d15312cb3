title:
  ro: Apa din cadă
  en: The bath water
  fr: L’eau du bain

practice: true
helpsWith: [si-sau]

hints:
  - ro: La 45 de grade, care comparație este adevărată? Ajunge una singură?
    en: At 45 degrees, which comparison is true? Is one enough?
    fr: À 45 degrés, quelle comparaison est vraie ? Une seule suffit-elle ?
  - ro: '`||` se mulțumește cu una. `&&` le cere pe amândouă.'
    en: '`||` is content with one. `&&` asks for both.'
    fr: '`||` se contente d’une seule. `&&` exige les deux.'
  - ro: Încearcă apoi chiar 35 și chiar 38.
    en: Then try exactly 35, and exactly 38.
    fr: Essaie ensuite exactement 35, puis exactement 38.

checks:
  - kind: same
    title:
      ro: La 39 de grade
      en: At 39 degrees
      fr: À 39 degrés
    with:
      grade: 39
  - kind: same
    title:
      ro: La 34 de grade
      en: At 34 degrees
      fr: À 34 degrés
    with:
      grade: 34
  - kind: same
    title:
      ro: La 35 de grade
      en: At 35 degrees
      fr: À 35 degrés
    with:
      grade: 35
  - kind: same
    title:
      ro: La 36 de grade
      en: At 36 degrees
      fr: À 36 degrés
    with:
      grade: 36
  - kind: same
    title:
      ro: La 38 de grade
      en: At 38 degrees
      fr: À 38 degrés
    with:
      grade: 38

mistakes:
  - file: mistakes/boundary.js.diff
    message:
      ro: La exact 38 de grade apa este încă bună. `<` lasă limita pe dinafară.
      en: At exactly 38 degrees the water is still fine. `<` leaves the boundary out.
      fr: À 38 degrés tout juste, l’eau est encore bonne. `<` exclut la limite.
