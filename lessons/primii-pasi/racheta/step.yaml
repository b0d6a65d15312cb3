kind: order

title:
  ro: Racheta
  en: The rocket
  fr: La fusée

practice: true
helpsWith: [pauza]

hints:
  - ro: Ecranul se vede doar în timpul pauzei. Ce trebuie să fie aprins atunci?
    en: The screen is seen only during the pause. What must be lit then?
    fr: On ne voit l’écran que pendant la pause. Qu’est-ce qui doit être allumé alors ?
  - ro: 'În buclă: aprinde, așteaptă, stinge.'
    en: 'In the loop: light, wait, turn off.'
    fr: 'Dans la boucle : allumer, attendre, éteindre.'

checks:
  - kind: same
    title:
      ro: Racheta urcă fără urme
      en: The rocket climbs with no trail
      fr: La fusée monte sans trace
    keys: [<wait 150><wait 300><wait 300><wait 2100>]

mistakes:
  - file: mistakes/unseen.js
    message:
      ro: 'Racheta nu se vede: în timpul pauzei, punctul ei este stins.'
      en: 'The rocket cannot be seen: during the pause, its point is off.'
      fr: 'On ne voit pas la fusée : pendant la pause, son point est éteint.'
