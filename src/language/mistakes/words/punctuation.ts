import { catalogue } from '../../../platform/i18n/message.ts';

/** Brackets, quotes and commas. */
export const punctuationText = catalogue({
  syntax: {
    ro: 'Nu pot citi programul mai departe de `{found}`.',
    en: 'I cannot read the program past `{found}`.',
    fr: 'Je n’arrive pas à lire le programme au-delà de `{found}`.',
  },
  strayAwait: {
    ro: '`await` merge doar într-o funcție `async`.',
    en: '`await` works only inside an `async` function.',
    fr: '`await` ne marche que dans une fonction `async`.',
  },
  strayAwaitAdvice: {
    ro: 'Pune-l într-o funcție care începe cu `async`. Ca să aștepți puțin, e de ajuns `Pauza(500)`.',
    en: 'Put it in a function that starts with `async`. To wait a little, `Pauza(500)` is enough.',
    fr: 'Mets-le dans une fonction qui commence par `async`. Pour attendre un peu, `Pauza(500)` suffit.',
  },
  endsEarly: {
    ro: 'Programul se termină în mijlocul unei instrucțiuni.',
    en: 'The program ends in the middle of a statement.',
    fr: 'Le programme s’arrête au milieu d’une instruction.',
  },
  syntaxAdvice: {
    ro: 'Caută chiar înainte un semn sau o valoare care lipsește ori e în plus.',
    en: 'Look just before it for a sign or a value that is missing or extra.',
    fr: 'Cherche juste avant un signe ou une valeur en trop ou en moins.',
  },
  comment: {
    ro: 'Comentariul care începe aici nu se termină.',
    en: 'The comment that starts here never ends.',
    fr: 'Le commentaire qui commence ici ne finit jamais.',
  },
  commentAdvice: {
    ro: 'Pune `*/` la sfârșitul lui.',
    en: 'Put `*/` at its end.',
    fr: 'Mets `*/` à sa fin.',
  },
  quote: {
    ro: 'Ghilimelele deschise aici nu se închid.',
    en: 'The quote that opens here is never closed.',
    fr: 'Le guillemet ouvert ici n’est jamais fermé.',
  },
  quoteAdvice: {
    ro: 'Pune același fel de ghilimele la începutul și la sfârșitul textului.',
    en: 'Put the same kind of quote at the start and at the end of the text.',
    fr: 'Mets le même guillemet au début et à la fin du texte.',
  },
  unclosed: {
    ro: 'Ai deschis aici `{opener}`, dar lipsește perechea ei.',
    en: 'The `{opener}` that opens here is never closed.',
    fr: 'Le signe `{opener}` ouvert ici n’est jamais fermé.',
  },
  unclosedAdvice: {
    ro: 'Pune `{closer}` acolo unde se termină această parte.',
    en: 'Put `{closer}` where this part ends.',
    fr: 'Mets `{closer}` là où cette partie se termine.',
  },
  wrongBracket: {
    ro: 'Ai deschis cu `{opener}`, dar ai închis cu `{closer}`.',
    en: 'You opened with `{opener}` but closed with `{closer}`.',
    fr: 'Tu as ouvert avec `{opener}`, mais fermé avec `{closer}`.',
  },
  wrongBracketAdvice: {
    ro: 'Închide cu `{wanted}`.',
    en: 'Close with `{wanted}`.',
    fr: 'Ferme avec `{wanted}`.',
  },
  stray: {
    ro: 'Semnul `{closer}` de aici nu are pereche.',
    en: 'This `{closer}` has nothing to close.',
    fr: 'Ce signe `{closer}` n’a rien à fermer.',
  },
  strayAdvice: {
    ro: 'Șterge-l sau pune înaintea lui semnul care deschide.',
    en: 'Remove it, or put the opening sign before it.',
    fr: 'Enlève-le, ou ajoute avant lui le signe qui ouvre.',
  },
  comma: {
    ro: 'Lipsește o virgulă înainte de `{next}`.',
    en: 'A comma is missing before `{next}`.',
    fr: 'Il manque une virgule avant `{next}`.',
  },
  commaAdvice: {
    ro: 'Pune câte o virgulă între valori.',
    en: 'Put a comma between each value and the next.',
    fr: 'Sépare les valeurs par des virgules.',
  },
  condition: {
    ro: 'După `{keyword}` se scrie doar condiția, toată între paranteze.',
    en: 'After `{keyword}` comes just the condition, all of it in round brackets.',
    fr: 'Après `{keyword}`, on écrit seulement la condition, entière entre parenthèses.',
  },
  conditionAdvice: {
    ro: 'Scrie după acest model: `{shape}`.',
    en: 'Follow this example: `{shape}`.',
    fr: 'Suis cet exemple : `{shape}`.',
  },
});
