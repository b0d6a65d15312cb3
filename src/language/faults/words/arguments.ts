import { catalogue } from '../../../platform/i18n/message.ts';

/** A library call was given something that it cannot use. */
export const argumentText = catalogue({
  swapped: {
    ro: '`{call}` a primit valorile în altă ordine decât le așteaptă.',
    en: '`{call}` was given its values in the wrong order.',
    fr: '`{call}` a reçu ses valeurs dans le mauvais ordre.',
  },
  swappedAdvice: {
    ro: 'Scrie-le în ordinea aceasta: `{code}`.',
    en: 'Write them in this order: `{code}`.',
    fr: 'Écris-les dans cet ordre : `{code}`.',
  },
  called: {
    ro: '`{code}` apelează funcția pe loc, așa că `{call}` primește rezultatul ei, nu funcția.',
    en: '`{code}` calls the function at once, so `{call}` gets its result and not the function.',
    fr: '`{code}` appelle la fonction tout de suite, donc `{call}` reçoit son résultat et non la fonction.',
  },
  calledAdvice: {
    ro: 'Scrie `{code}`, iar `{call}` o va apela când trebuie.',
    en: 'Write `{code}`, and `{call}` will call it at the right time.',
    fr: 'Écris `{code}`, et `{call}` l’appellera au bon moment.',
  },
  colourAdvice: {
    ro: 'Scrie `{colour}`, cu litere mari și fără ghilimele.',
    en: 'Write `{colour}`, in capitals and without quotes.',
    fr: 'Écris `{colour}`, en majuscules et sans guillemets.',
  },
  text: {
    ro: '`{call}` a primit `{value}` pentru `{parameter}`, adică un text, nu un număr.',
    en: '`{call}` was given `{value}` for `{parameter}`, which is a text and not a number.',
    fr: '`{call}` a reçu `{value}` pour `{parameter}` : c’est un texte et non un nombre.',
  },
  quotesAdvice: {
    ro: 'Scrie `{digits}`, fără ghilimele.',
    en: 'Write `{digits}`, without quotes.',
    fr: 'Écris `{digits}`, sans guillemets.',
  },
  convertAdvice: {
    ro: 'Transformă textul în număr: `{code}`.',
    en: 'Turn the text into a number: `{code}`.',
    fr: 'Transforme le texte en nombre : `{code}`.',
  },
  joinedAdvice: {
    ro: 'Transformă textul în număr cu `Number(…)` înainte să aduni.',
    en: 'Turn the text into a number with `Number(…)` before you add.',
    fr: 'Transforme le texte en nombre avec `Number(…)` avant d’additionner.',
  },
  fractionAdvice: {
    ro: '`{parameter}` trebuie să fie un număr întreg, așa că rotunjește-l: `{code}`.',
    en: '`{parameter}` must be a whole number, so round it: `{code}`.',
    fr: '`{parameter}` doit être un nombre entier, alors arrondis-le : `{code}`.',
  },
  noSuchNote: {
    ro: 'În melodie, `{word}` nu este o notă.',
    en: 'In the melody, `{word}` is not a note.',
    fr: 'Dans la mélodie, `{word}` n’est pas une note.',
  },
  notesAdvice: {
    ro: 'Notele sunt `do re mi fa sol la si`, despărțite prin spații. Pot avea diez și octavă, ca `fa#5`, iar `-` este o pauză.',
    en: 'The notes are `do re mi fa sol la si`, with spaces between them. A sharp and an octave may follow, as in `fa#5`, and `-` is a rest.',
    fr: 'Les notes sont `do ré mi fa sol la si`, séparées par des espaces. Un dièse et une octave peuvent suivre, comme dans `fa#5`, et `-` est un silence.',
  },
  melodyAdvice: {
    ro: '`Sunet` cântă o singură notă. Pentru mai multe, folosește `Melodie`.',
    en: '`Sunet` plays just one note. For several, use `Melodie`.',
    fr: '`Sunet` ne joue qu’une note. Pour en jouer plusieurs, utilise `Melodie`.',
  },
  because: {
    ro: '`{call}` a primit `{value}` pentru `{parameter}`, pentru că {because}.',
    en: '`{call}` was given `{value}` for `{parameter}`, because {because}.',
    fr: '`{call}` a reçu `{value}` pour `{parameter}`, car {because}.',
  },
  from: {
    ro: '`{call}` a primit `{value}` pentru `{parameter}`, de la `{code}`.',
    en: '`{call}` was given `{value}` for `{parameter}`, from `{code}`.',
    fr: '`{call}` a reçu `{value}` pour `{parameter}`, venant de `{code}`.',
  },
  fromAdvice: {
    ro: 'Caută de unde își ia valoarea `{code}`.',
    en: 'Find where `{code}` gets its value.',
    fr: 'Cherche d’où vient la valeur de `{code}`.',
  },
  tooFewAdvice: {
    ro: 'Lipsește o valoare. Apelul se scrie așa: `{signature}`.',
    en: 'A value is missing. The call is written like this: `{signature}`.',
    fr: 'Il manque une valeur. L’appel s’écrit ainsi : `{signature}`.',
  },
  joinAdvice: {
    ro: 'Lipește părțile textului cu `+`: `{code}`.',
    en: 'Join the parts of the text with `+`: `{code}`.',
    fr: 'Colle les morceaux du texte avec `+` : `{code}`.',
  },
});
