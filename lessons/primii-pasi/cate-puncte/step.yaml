kind: question

title:
  ro: Câte puncte?
  en: How many points?
  fr: Combien de points ?

practice: true
helpsWith: [bucla-in-bucla, vectori]

hints:
  - ro: Ia doar `y = 1`. Ce valori ia `x`, și câte puncte se aprind?
    en: Take just `y = 1`. Which values does `x` take, and how many points light up?
    fr: Prends seulement `y = 1`. Quelles valeurs prend `x`, et combien de points s’allument ?
  - ro: Bucla din interior se reia de la capăt pentru fiecare `y`. Câte valori ia `y`?
    en: The inner loop starts afresh for each `y`. How many values does `y` take?
    fr: La boucle intérieure repart du début pour chaque `y`. Combien de valeurs prend `y` ?

choices:
  - text: '7'
    explanation:
      ro: Buclele nu vin una după alta. Cea din interior se reia pentru fiecare `y`.
      en: The loops do not come one after the other. The inner one starts again for each `y`.
      fr: Les boucles ne se suivent pas. Celle de l’intérieur recommence pour chaque `y`.
  - text: '9'
    explanation:
      ro: '`x` ia valorile 2, 3, 4 și 5. Numără-le.'
      en: '`x` takes the values 2, 3, 4 and 5. Count them.'
      fr: '`x` prend les valeurs 2, 3, 4 et 5. Compte-les.'
  - text: '12'
    right: true
    explanation:
      ro: Trei rânduri, cu câte patru puncte.
      en: Three rows, of four points each.
      fr: Trois rangées de quatre points.
  - text: '15'
    explanation:
      ro: '`x` pornește de la 2, nu de la 1.'
      en: '`x` starts at 2, not at 1.'
      fr: '`x` part de 2, et non de 1.'
