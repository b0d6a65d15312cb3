title:
  ro: Pe urmele unei greșeli
  en: On the trail of a mistake
  fr: Sur la piste d’une erreur
goal: dddddddddddaa
words:
  limit:
    ro: Ține un număr între 1 și 10
    en: Keeps a number between 1 and 10
    fr: Garde un nombre entre 1 et 10
pointByPoint: true

hints:
  - ro: Rulează și apasă D de zece ori. La a zecea apăsare, punctul sare înapoi. Acum apasă **Pas cu pas**.
    en: Run, and press D ten times. At the tenth press the point jumps back. Now press **Debug**.
    fr: Lance, puis appuie dix fois sur D. À la dixième, le point saute en arrière. Appuie alors sur **Déboguer**.
  - ro: Apasă pe punctul roșu, apoi pe **Înapoi**, până când `x` este iar 10. Ești pe linia care îi dă valoarea greșită.
    en: Press the red point, then **Step back** until `x` is 10 again. You are on the line that gives it the wrong value.
    fr: Appuie sur le point rouge, puis sur **Reculer** jusqu’à ce que `x` revaille 10. Tu es sur la ligne qui lui donne la mauvaise valeur.
  - ro: Când `numar` este 11, `Limiteaza` ar trebui să întoarcă 10. Ce întoarce?
    en: When `numar` is 11, `Limiteaza` should return 10. What does it return?
    fr: Quand `numar` vaut 11, `Limiteaza` devrait renvoyer 10. Que renvoie-t-elle ?
checks:
  - kind: same
    title:
      ro: Punctul se oprește la marginea din dreapta
      en: The point stops at the right edge
      fr: Le point s’arrête au bord droit
    keys: [dddddddddddda]
  - kind: same
    title:
      ro: Restul merge ca înainte
      en: The rest works as before
      fr: Le reste marche comme avant
    keys: [aadxa]
    random: { keys: addx, count: 8, length: 30 }
mistakes:
  - file: mistakes/no-limit.js.diff
    message:
      ro: Punctul nu mai sare, dar acum iese din ecran. Testul pentru marginea din dreapta trebuie să rămână; doar valoarea lui era greșită.
      en: The point no longer jumps, but now it leaves the screen. The test for the right edge has to stay; only its value was wrong.
      fr: Le point ne saute plus, mais il sort de l’écran. Le test du bord droit doit rester ; seule sa valeur était fausse.
  - file: mistakes/stops-early.js.diff
    message:
      ro: Punctul se oprește cu o coloană prea devreme. Ultima coloană este 10.
      en: The point stops one column too soon. The last column is 10.
      fr: Le point s’arrête une colonne trop tôt. La dernière colonne est la 10.
