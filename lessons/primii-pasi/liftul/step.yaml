kind: predict

title:
  ro: Liftul
  en: The lift
  fr: L’ascenseur

practice: true
helpsWith: [taste, margini]

ask:
  keys: <sus><sus><sus><jos>
  value: etaj

hints:
  - ro: '`LaTasta` se execută de patru ori. Notează `etaj` după fiecare.'
    en: '`LaTasta` runs four times. Write down `etaj` after each.'
    fr: '`LaTasta` s’exécute quatre fois. Note `etaj` après chacune.'
  - ro: La a treia apăsare, mai este `etaj < 6` adevărat?
    en: At the third press, is `etaj < 6` still true?
    fr: Au troisième appui, `etaj < 6` est-il encore vrai ?

mistakes:
  - answer: '6'
    message:
      ro: 'A treia apăsare nu face nimic: liftul este deja la 6. Apoi coboară.'
      en: 'The third press does nothing: the lift is already at 6. Then it goes down.'
      fr: 'Le troisième appui ne fait rien : l’ascenseur est déjà au 6. Ensuite, il descend.'
