title:
  ro: 'Găsește defectul: primul la opt'
  en: 'Find the flaw: first to eight'
  fr: 'Trouve le défaut : le premier à huit'
teaches: [Partie, note_construction, score, construit]
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo
  - base/roles.pseudo
  - base/groupes.pseudo
  - base/player.pseudo
  - base/partie.pseudo
  - base/constructibles.pseudo
  - base/fin.pseudo

hints:
  - ro: '`premier_complet` îl găsește pe primul din secvența `players`, nu pe primul în timp.'
    en: '`premier_complet` finds the first in the `players` sequence, not the first in time.'
    fr: '`premier_complet` trouve le premier dans la séquence `players`, pas le premier dans le temps.'
  - ro: Dă partidei un atribut, de exemplu `premier_à_huit`, care pornește de la `Aucun` în constructor.
    en: Give the game an attribute, say `premier_à_huit`, which starts as `Aucun` in the constructor.
    fr: >-
      Donne à la partie un attribut, par exemple `premier_à_huit`, qui vaut `Aucun` dans le constructeur.
  - ro: >-
      În `construit`, când cetatea este completă, nu ieși din buclă: reține jucătorul, dar numai dacă
      atributul este încă `Aucun`.
    en: >-
      In `construit`, when the city is finished, do not leave the loop: record the player, but only if the
      attribute is still `Aucun`.
    fr: >-
      Dans `construit`, quand la cité est complète, ne quitte pas la boucle : note le joueur, mais
      seulement si l’attribut vaut encore `Aucun`.

checks:
  - kind: script
    title:
      ro: Bonusul urmează ordinea sosirii
      en: The bonus follows the order of arrival
      fr: Le bonus suit l’ordre d’arrivée
    file: bonus.js
    include: [base/situations.js]
    messages:
      bonus:
        ro: >-
          Ambele cetăți au șapte cartiere. Construiesc, în ordine: {builders}. Bonusurile sunt {actual} în
          loc de {expected}.
        en: >-
          Both cities have seven districts. Who builds, in order: {builders}. The bonuses are {actual}
          instead of {expected}.
        fr: >-
          Les deux cités ont sept quartiers. Qui construit, dans l’ordre : {builders}. Les bonus sont
          {actual} au lieu de {expected}.
      question: '{problem}'
  - kind: script
    title:
      ro: Architecte construiește până la capăt
      en: The Architecte builds to the end
      fr: L’Architecte construit jusqu’au bout
    file: past-eight.js
    include: [base/situations.js]
    messages:
      size:
        ro: >-
          Cu șapte cartiere și destul aur, `construit(3)` trebuie să poată ajunge la 10. Cetatea are
          {actual}.
        en: >-
          With seven districts and enough gold, `construit(3)` must be able to reach 10. The city has
          {actual}.
        fr: >-
          Avec sept quartiers et assez d’or, `construit(3)` doit pouvoir arriver à 10. La cité en a
          {actual}.
      bonus:
        ro: B a trecut primul de opt cartiere, dar bonusul lui este {actual} în loc de 4.
        en: B was the first to go past eight districts, but the bonus is {actual} instead of 4.
        fr: B a dépassé huit quartiers le premier, mais son bonus est de {actual} au lieu de 4.
      question: '{problem}'
  - kind: script
    title:
      ro: Înainte de opt, se construiește ca de obicei
      en: Before eight, building works as usual
      fr: Avant huit, on construit comme d’habitude
    file: before-eight.js
    include: [base/situations.js]
    messages:
      gold:
        ro: Cu 4 monede, jucătorul construiește un Manoir, care costă 3. Îi rămân {actual} în loc de {expected}.
        en: With 4 gold, the player builds a Manoir, which costs 3. They have {actual} left instead of {expected}.
        fr: Avec 4 pièces, le joueur construit un Manoir, qui en coûte 3. Il lui en reste {actual} au lieu de {expected}.
      hand:
        ro: Jucătorul a construit singura sa carte, dar are încă în mână {actual}.
        en: The player has built their only card, but still holds {actual}.
        fr: Le joueur a construit sa seule carte, mais il a encore {actual} en main.
      bonus:
        ro: A construiește al șaselea cartier, apoi B pe al optulea. Bonusurile sunt {actual} în loc de {expected}.
        en: A builds a sixth district, and then B an eighth. The bonuses are {actual} instead of {expected}.
        fr: A construit un sixième quartier, puis B un huitième. Les bonus sont {actual} au lieu de {expected}.
      question: '{problem}'

mistakes:
  - file: mistakes/last-to-eight.pseudo.diff
    message:
      ro: >-
        Al doilea jucător care termină îl șterge pe primul. Reține jucătorul doar dacă nu ai reținut deja
        unul.
      en: The second player to finish overwrites the first. Record a player only if none is recorded yet.
      fr: Le deuxième joueur à finir écrase le premier. Ne note un joueur que si aucun ne l’est encore.
  - file: mistakes/never-set.pseudo.diff
    message:
      ro: Atributul este citit înainte să primească o valoare. Dă-i una în constructor.
      en: The attribute is read before anything sets it. Give it a value in the constructor.
      fr: L’attribut est lu avant d’avoir reçu une valeur. Donne-lui-en une dans le constructeur.
  - file: mistakes/stops-at-eight.pseudo.diff
    message:
      ro: 'Bonusul este corect. A rămas al doilea defect: ce oprește bucla din `construit`?'
      en: 'The bonus is right. The second flaw remains: what stops the loop in `construit`?'
      fr: 'Le bonus est juste. Reste le second défaut : qu’est-ce qui arrête la boucle de `construit` ?'
