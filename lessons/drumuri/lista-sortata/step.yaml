title:
  ro: O coadă cu prioritate
  en: A queue with priority
  fr: Une file avec priorité
teaches: [PuneInOrdine]
support:
  - ajutoare/bare.js

hints:
  - ro: 'Caută întâi locul: pornește cu `let i = 0;` și treci peste nodurile cu scor mai mic sau egal.'
    en: >-
      Find the place first: begin with `let i = 0;`, and go past the nodes whose score is smaller or equal.
    fr: >-
      Cherche d’abord la place : pars de `let i = 0;` et dépasse les nœuds dont le score est plus petit ou égal.
  - ro: >-
      Lista se poate termina înainte să găsești un scor mai mare. Condiția buclei este `i < lista.length &&
      lista[i].scor <= nod.scor`.
    en: >-
      The list may end before you find a larger score. The loop’s condition is `i < lista.length &&
      lista[i].scor <= nod.scor`.
    fr: >-
      La liste peut finir avant que tu trouves un score plus grand. La condition de la boucle est `i <
      lista.length && lista[i].scor <= nod.scor`.
  - ro: 'În buclă scrii doar `i++;`. După buclă: `lista.splice(i, 0, nod);`.'
    en: 'Inside the loop, write only `i++;`. After the loop: `lista.splice(i, 0, nod);`.'
    fr: 'Dans la boucle, écris seulement `i++;`. Après la boucle : `lista.splice(i, 0, nod);`.'

checks:
  - kind: script
    title:
      ro: După fiecare nod nou, lista este întreagă și sortată
      en: After each new node, the list is whole and sorted
      fr: Après chaque nouveau nœud, la liste est complète et triée
    file: order.js
    messages:
      missing:
        ro: Programul nu are o funcție numită `PuneInOrdine`.
        en: The program has no function named `PuneInOrdine`.
        fr: Le programme n’a pas de fonction nommée `PuneInOrdine`.
      lost:
        ro: >-
          Lista avea scorurile `{before}` și a primit un nod cu scorul {score}. Acum are `{after}`, dar trebuie
          să țină fiecare nod exact o dată.
        en: >-
          The list had the scores `{before}`, and got a node with score {score}. Now it has `{after}`, but it
          must hold each node exactly once.
        fr: >-
          La liste avait les scores `{before}` et a reçu un nœud de score {score}. Elle a maintenant `{after}`,
          mais elle doit contenir chaque nœud exactement une fois.
      order:
        ro: >-
          Lista avea scorurile `{before}` și a primit un nod cu scorul {score}. Acum are `{after}`, care nu sunt
          în ordine crescătoare.
        en: >-
          The list had the scores `{before}`, and got a node with score {score}. Now it has `{after}`, which are
          not in rising order.
        fr: >-
          La liste avait les scores `{before}` et a reçu un nœud de score {score}. Elle a maintenant `{after}`,
          qui ne sont pas dans l’ordre croissant.

mistakes:
  - file: mistakes/replaces.js.diff
    message:
      ro: >-
        Noul nod l-a șters pe cel din locul lui. Al doilea număr din `splice` spune câte elemente dispar:
        trebuie să fie `0`.
      en: >-
        The new node wiped out the one in its place. The second number in `splice` says how many elements go: it
        must be `0`.
      fr: >-
        Le nouveau nœud a effacé celui qui était à sa place. Le deuxième nombre de `splice` dit combien
        d’éléments disparaissent : il doit valoir `0`.
  - file: mistakes/past-the-end.js.diff
    message:
      ro: Ai citit scorul unui nod care nu există. Verifică `i < lista.length` înainte de `lista[i].scor`.
      en: You read the score of a node that is not there. Test `i < lista.length` before `lista[i].scor`.
      fr: Tu as lu le score d’un nœud qui n’existe pas. Vérifie `i < lista.length` avant `lista[i].scor`.

words:
  deFacutLista:
    ro: În loc să pui nodul la sfârșit, caută-i locul potrivit.
    en: Instead of putting the node at the end, find its proper place.
    fr: Au lieu de mettre le nœud à la fin, cherche sa bonne place.
