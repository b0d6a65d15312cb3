kind: predict

title:
  ro: Un apel în alt apel
  en: A call inside a call
  fr: Un appel dans un appel

practice: true
helpsWith: [return]

ask:
  value: rezultat

hints:
  - ro: Ce întoarce `Salt(4)`?
    en: What does `Salt(4)` (“jump”) return?
    fr: Que renvoie `Salt(4)` (« saut ») ?
  - ro: Primul `return` la care se ajunge încheie funcția.
    en: The first `return` that is reached ends the function.
    fr: Le premier `return` atteint termine la fonction.

mistakes:
  - answer: '8'
    message:
      ro: Atât întoarce `Salt(4)`. Urmează `Salt(8)`.
      en: That is what `Salt(4)` returns. `Salt(8)` comes next.
      fr: C’est ce que renvoie `Salt(4)`. Vient ensuite `Salt(8)`.
  - answer: '16'
    message:
      ro: La al doilea apel `n` este 8, deci `n > 5` este adevărat.
      en: In the second call `n` is 8, so `n > 5` is true.
      fr: 'Au second appel, `n` vaut 8 : `n > 5` est donc vrai.'
  - answer: '14'
    message:
      ro: După `return n - 1`, funcția s-a încheiat. Înmulțirea nu se mai face.
      en: After `return n - 1`, the function has ended. The multiplying is never reached.
      fr: Après `return n - 1`, la fonction est terminée. La multiplication n’a pas lieu.
