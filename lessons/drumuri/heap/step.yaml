title:
  ro: 'Heap-ul: cel mai bun stă în vârf'
  en: 'The heap: the best is on top'
  fr: 'Le tas : le meilleur est au sommet'
support:
  - ajutoare/bare.js

hints:
  - ro: Pornește cu `let i = 0;`. Nodul are măcar un copil cât timp `2 * i + 1 < heap.length`.
    en: >-
      Begin with `let i = 0;`. The node has at least one child for as long as `2 * i + 1 < heap.length`.
    fr: Pars de `let i = 0;`. Le nœud a au moins un enfant tant que `2 * i + 1 < heap.length`.
  - ro: >-
      Ia întâi copilul din stânga: `let copil = 2 * i + 1;`. Treci la cel din dreapta dacă `copil + 1 <
      heap.length && heap[copil + 1].scor < heap[copil].scor`.
    en: >-
      First take the left child: `let copil = 2 * i + 1;`. Move to the right one if `copil + 1 < heap.length &&
      heap[copil + 1].scor < heap[copil].scor`.
    fr: >-
      Prends d’abord l’enfant de gauche : `let copil = 2 * i + 1;`. Passe à celui de droite si `copil + 1 <
      heap.length && heap[copil + 1].scor < heap[copil].scor`.
  - ro: >-
      Sfârșitul buclei seamănă cu cel din `PuneInHeap`: `if (heap[i].scor <= heap[copil].scor) break;`, apoi
      `Schimba(heap, i, copil);` și `i = copil;`.
    en: >-
      The end of the loop is like that in `PuneInHeap`: `if (heap[i].scor <= heap[copil].scor) break;`, then
      `Schimba(heap, i, copil);` and `i = copil;`.
    fr: >-
      La fin de la boucle ressemble à celle de `PuneInHeap` : `if (heap[i].scor <= heap[copil].scor) break;`,
      puis `Schimba(heap, i, copil);` et `i = copil;`.

checks:
  - kind: script
    title:
      ro: Iese mereu cel mai mic scor, iar regula heap-ului se păstrează
      en: The smallest score always comes out, and the heap’s rule still holds
      fr: Le plus petit score sort toujours, et la règle du tas reste vraie
    file: order.js
    messages:
      missing:
        ro: Programul trebuie să aibă funcțiile `PuneInHeap` și `ScoateDinHeap`.
        en: The program must have the functions `PuneInHeap` and `ScoateDinHeap`.
        fr: Le programme doit avoir les fonctions `PuneInHeap` et `ScoateDinHeap`.
      notSmallest:
        ro: Din heap-ul cu scorurile `{before}`, `ScoateDinHeap` nu a întors nodul cu cel mai mic scor.
        en: >-
          From the heap with the scores `{before}`, `ScoateDinHeap` did not return the node with the smallest
          score.
        fr: Dans le tas de scores `{before}`, `ScoateDinHeap` n’a pas renvoyé le nœud au plus petit score.
      lost:
        ro: Din `{before}` a rămas `{after}`. Trebuie să dispară doar nodul scos.
        en: '`{before}` became `{after}`. Only the node that was taken out must go.'
        fr: '`{before}` est devenu `{after}`. Seul le nœud retiré doit disparaître.'
      broken:
        ro: >-
          Din `{before}` a rămas `{after}`. Acolo, {parent} este părintele lui {child}, deși este mai mare.
        en: '`{before}` became `{after}`. There {parent} is the parent of {child}, although it is larger.'
        fr: >-
          `{before}` est devenu `{after}`. Là, {parent} est le parent de {child}, alors qu’il est plus grand.
  - kind: script
    title:
      ro: Dintr-un heap mare, se uită doar la câteva noduri
      en: In a large heap, it looks at only a few nodes
      fr: Dans un grand tas, elle ne regarde que quelques nœuds
    file: work.js
    messages:
      slow:
        ro: >-
          Ca să scoți un nod din 500, te-ai uitat la {count} dintre ele. Ajung cam 20: câte două pe fiecare etaj.
        en: >-
          To take one node out of 500, you looked at {count} of them. About 20 are enough: two on each level.
        fr: 'Pour retirer un nœud sur 500, tu en as regardé {count}. Une vingtaine suffit : deux par étage.'

mistakes:
  - file: mistakes/left-child-only.js.diff
    message:
      ro: >-
        Nodul coboară mereu spre stânga. Compară întâi cei doi copii între ei: trebuie să urce cel mai mic.
      en: >-
        The node always sinks to the left. First compare the two children with each other: the smaller one must
        rise.
      fr: >-
        Le nœud descend toujours à gauche. Compare d’abord les deux enfants entre eux : c’est le plus petit qui
        doit monter.
  - file: mistakes/missing-child.js.diff
    message:
      ro: >-
        Ai citit un copil care nu există. Verifică `copil + 1 < heap.length` înainte să te uiți la cel din
        dreapta.
      en: >-
        You read a child that is not there. Test `copil + 1 < heap.length` before you look at the right one.
      fr: >-
        Tu as lu un enfant qui n’existe pas. Vérifie `copil + 1 < heap.length` avant de regarder celui de droite.
  - file: mistakes/sorts.js.diff
    message:
      ro: >-
        Ordinea este bună, dar ai trecut prin tot vectorul, și tocmai de asta voiam să scăpăm. Coboară un singur
        nod, din părinte în copil.
      en: >-
        The order is right, but you went through the whole array, which is just what we wanted to avoid. Sink a
        single node, from parent to child.
      fr: >-
        L’ordre est bon, mais tu as parcouru tout le tableau, et c’est justement ce qu’on voulait éviter. Fais
        descendre un seul nœud, de parent en enfant.

words:
  proba:
    ro: 'Proba: punem 12 noduri în heap și le scoatem pe rând.'
    en: 'A trial: we put 12 nodes into the heap, and take them out one by one.'
    fr: 'Un essai : on met 12 nœuds dans le tas, puis on les retire un à un.'
  deFacutHeap:
    ro: Coboară nodul din vârf până când niciun copil nu are scorul mai mic.
    en: Sink the top node until no child has a smaller score.
    fr: Fais descendre le nœud du sommet jusqu’à ce qu’aucun enfant n’ait un score plus petit.
