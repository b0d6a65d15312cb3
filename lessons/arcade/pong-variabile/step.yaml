kind: variables

title:
  ro: 'Pong: variabilele'
  en: 'Pong: the variables'
  fr: 'Pong : les variables'

checks:
  - kind: variables
    title:
      ro: Cel puțin trei variabile, cu numele, ce țin minte și valoarea de început
      en: At least three variables, each with its name, what it remembers and its initial value
      fr: Au moins trois variables, avec leur nom, ce qu’elles retiennent et leur valeur de départ
    atLeast: 3
  - kind: actions
    title:
      ro: 'Trei acțiuni: ce se întâmplă și când'
      en: 'Three actions: what happens, and when'
      fr: 'Trois actions : ce qui se passe, et quand'
    atLeast: 3

hints:
  - ro: O paletă merge doar în sus și în jos. Câte numere îi trebuie?
    en: A paddle moves only up and down. How many numbers does it need?
    fr: Une raquette ne fait que monter et descendre. Combien de nombres lui faut-il ?
  - ro: Dintr-un singur ecran nu afli încotro zboară mingea. Și asta trebuie ținut minte.
    en: One screen does not tell you which way the ball is flying. That must be remembered too.
    fr: Un seul écran ne dit pas où va la balle. Il faut retenir cela aussi.
  - ro: Ce se întâmplă când mingea atinge tavanul? O paletă? Când iese din teren?
    en: What happens when the ball touches the ceiling? A paddle? When it leaves the court?
    fr: Que se passe-t-il quand la balle touche le plafond ? Une raquette ? Quand elle sort du terrain ?

mistakes:
  - file: mistakes/no-point.yaml.diff
    message:
      ro: Mai trebuie o regulă. Ai scris ce se întâmplă când cineva ratează mingea?
      en: One more rule is needed. Have you said what happens when someone misses the ball?
      fr: Il manque une règle. As-tu écrit ce qui se passe quand quelqu’un manque la balle ?

words:
  blue:
    ro: paleta albastră
    en: the blue paddle
    fr: la raquette bleue
  red:
    ro: paleta roșie
    en: the red paddle
    fr: la raquette rouge
  ball:
    ro: mingea
    en: the ball
    fr: la balle
  placeAndScore:
    ro: locul și scorul ei
    en: its place and its score
    fr: sa place et son score
  placeAndSpeed:
    ro: locul și viteza ei
    en: its place and its speed
    fr: sa place et sa vitesse
  glide:
    ro: paleta urcă sau coboară
    en: a paddle goes up or down
    fr: une raquette monte ou descend
  glideWhen:
    ro: cât timp este ținută tasta ei
    en: while its key is held
    fr: tant que sa touche est maintenue
  bounce:
    ro: mingea ricoșează
    en: the ball bounces
    fr: la balle rebondit
  bounceWhen:
    ro: când atinge tavanul, podeaua sau o paletă
    en: when it touches the ceiling, the floor or a paddle
    fr: quand elle touche le plafond, le sol ou une raquette
  point:
    ro: celălalt jucător ia un punct
    en: the other player gets a point
    fr: l’autre joueur marque un point
  pointWhen:
    ro: când mingea trece de o paletă
    en: when the ball gets past a paddle
    fr: quand la balle dépasse une raquette
