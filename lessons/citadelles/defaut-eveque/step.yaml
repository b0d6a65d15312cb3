title:
  ro: 'Găsește defectul: protecția episcopului'
  en: 'Find the flaw: the bishop’s protection'
  fr: 'Trouve le défaut : la protection de l’Évêque'
teaches: [est_protégé]
goal: false

support:
  - base/cartes.pseudo
  - base/quartiers.pseudo
  - base/roles.pseudo
  - base/groupes.pseudo
  - base/player.pseudo
  - base/avec-bonus/partie.pseudo

hints:
  - ro: În probă este asasinat Marchand. Asasinează-l pe Évêque în locul lui. Ce ar trebui să se schimbe?
    en: In the trial, the Marchand is killed. Kill the Évêque instead. What ought to change?
    fr: >-
      Dans l’essai, c’est le Marchand qui est assassiné. Assassine plutôt l’Évêque. Qu’est-ce qui devrait
      changer ?
  - ro: '`joue` sare peste tura unui personaj asasinat. Dar protecția nu trece prin `joue`.'
    en: '`joue` skips a killed character’s turn. But the protection does not go through `joue`.'
    fr: '`joue` saute le tour d’un personnage assassiné. Mais la protection ne passe pas par `joue`.'
  - ro: În `est_protégé`, același `p` trebuie să fie Évêque și să nu fie `assassiné`.
    en: In `est_protégé`, one and the same `p` must be the Évêque and not be `assassiné`.
    fr: Dans `est_protégé`, le même `p` doit être l’Évêque et ne pas être `assassiné`.

checks:
  - kind: script
    title:
      ro: Cine este la adăpost și cine nu
      en: Who is safe, and who is not
      fr: Qui est à l’abri, et qui ne l’est pas
    file: protection.js
    include: [base/situations.js, base/checks/ways.js]
    messages:
      attacked:
        ro: 'B are {held} și {size} cartiere. Asasinat: {killed}. Cetatea trebuia să fie la adăpost.'
        en: 'B holds {held} and has {size} districts. Killed: {killed}. The city should have been safe.'
        fr: 'B détient {held} et a {size} quartiers. Assassiné : {killed}. La cité aurait dû être à l’abri.'
      spared:
        ro: 'B are {held} și {size} cartiere. Asasinat: {killed}. Condottiere trebuia să poată ataca.'
        en: 'B holds {held} and has {size} districts. Killed: {killed}. The Condottiere should have been able to attack.'
        fr: 'B détient {held} et a {size} quartiers. Assassiné : {killed}. Le Condottiere aurait dû pouvoir attaquer.'
      question: '{problem}'
  - kind: script
    title:
      ro: Distrugerea costă cu o monedă mai puțin
      en: Destroying costs one gold less
      fr: Détruire coûte une pièce de moins
    file: price.js
    include: [base/situations.js, base/checks/ways.js]
    messages:
      price:
        ro: Cu 2 monede nu poți distruge un Port (4), dar poți distruge un Manoir (3). Plătești ambele monede, iar cartea ajunge sub pachet.
        en: With 2 gold you cannot destroy a Port (4), but you can a Manoir (3). It takes both coins, and the card goes under the deck.
        fr: Avec 2 pièces, on ne peut pas détruire un Port (4), mais un Manoir (3), oui. Les deux pièces y passent, et la carte va sous la pioche.
      question: '{problem}'

mistakes:
  - file: mistakes/any-killing.pseudo.diff
    message:
      ro: >-
        Este asasinat un personaj, nu jucătorul. Un Évêque în viață apără cetatea, orice ar păți celălalt
        personaj.
      en: >-
        It is a character that is killed, not the player. A living Évêque protects, whatever befalls the
        other character.
      fr: >-
        C’est un personnage qu’on assassine, pas le joueur. Un Évêque vivant protège, quoi qu’il arrive à
        l’autre personnage.
  - file: mistakes/finished-city-exposed.pseudo.diff
    message:
      ro: >-
        O cetate completă este mereu la adăpost, chiar dacă Évêque a fost asasinat. Verifică asta mai
        întâi.
      en: A finished city is always safe, even when the Évêque is killed. Test for that first.
      fr: Une cité complète est toujours à l’abri, même si l’Évêque est assassiné. Teste cela en premier.
