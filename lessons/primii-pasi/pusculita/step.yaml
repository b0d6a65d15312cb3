kind: order

title:
  ro: Pușculița
  en: The piggy bank
  fr: La tirelire

practice: true
helpsWith: [ghiceste-valoarea]

hints:
  - ro: O variabilă se creează înainte să fie folosită.
    en: A variable is created before it is used.
    fr: Une variable se crée avant de servir.
  - ro: Care calcul face 8 din 5? Scrie valoarea imediat după el.
    en: Which calculation makes 8 out of 5? Write the value straight after it.
    fr: Quel calcul fait 8 à partir de 5 ? Écris la valeur juste après.

checks:
  - kind: play
    title:
      ro: Scrie 8, apoi 16
      en: It writes 8, then 16
      fr: Il écrit 8, puis 16
    console: ['8', '16']

mistakes:
  - file: mistakes/doubled-first.js
    message:
      ro: 'Dublezi prea devreme: 5 devine 10. Adună mai întâi.'
      en: 'You double too early: 5 becomes 10. Add first.'
      fr: 'Tu doubles trop tôt : 5 devient 10. Additionne d’abord.'
