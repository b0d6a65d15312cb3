kind: order

title:
  ro: Lansarea
  en: Lift-off
  fr: Le décollage

practice: true
helpsWith: [bucla-while]

hints:
  - ro: Ce se repetă stă între acolade. Ce se întâmplă o singură dată stă în afara lor.
    en: What is repeated stands between the braces. What happens once stands outside them.
    fr: Ce qui se répète va entre les accolades. Ce qui n’arrive qu’une fois va en dehors.
  - ro: În buclă, întâi scrii numărul, apoi îl micșorezi.
    en: In the loop, first write the number, then make it smaller.
    fr: Dans la boucle, écris d’abord le nombre, puis diminue-le.

checks:
  - kind: play
    title: 3, 2, 1, Start!
    console: ['3', '2', '1', Start!]

mistakes:
  - file: mistakes/too-early.js
    message:
      ro: Numărătoarea începe de la 2, fiindcă `n` scade înainte să fie scris.
      en: The count starts at 2, because `n` goes down before it is written.
      fr: Le compte commence à 2, car `n` diminue avant d’être écrit.
