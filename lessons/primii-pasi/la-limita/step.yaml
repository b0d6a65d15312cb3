kind: predict

title:
  ro: Chiar la limită
  en: Right on the boundary
  fr: Juste à la limite

practice: true
helpsWith: [daca-altfel]

ask:
  value: puncte

hints:
  - ro: Este 10 mai mare decât 10?
    en: Is 10 greater than 10?
    fr: 10 est-il plus grand que 10 ?
  - ro: Al doilea `if` vede valoarea lăsată de primul.
    en: The second `if` sees the value that the first one left.
    fr: Le second `if` voit la valeur laissée par le premier.

mistakes:
  - answer: '15'
    message:
      ro: '`10 > 10` este fals, deci se execută partea cu `else`.'
      en: '`10 > 10` is false, so the `else` part runs.'
      fr: '`10 > 10` est faux : c’est la partie `else` qui s’exécute.'
  - answer: '8'
    message:
      ro: Mai urmează un `if`, iar `8 <= 8` este adevărat.
      en: Another `if` follows, and `8 <= 8` is true.
      fr: Il reste un `if`, et `8 <= 8` est vrai.
