import { catalogue } from '../../../platform/i18n/message.ts';

/** What a class table still lacks. */
export const classCheckText = catalogue({
  moreClasses: {
    ro: 'Mai caută cel puțin {count} {count|clasă|clase|de clase}.',
    en: 'Look for at least {count} more {count|class|classes}.',
    fr: 'Cherche encore au moins {count} {count|classe|classes}.',
  },
  moreMaybes: {
    ro: 'La ce idei eziți? Mai notează cel puțin {count} {count|clasă|clase|de clase} cu „poate”.',
    en: 'Which ideas are you in two minds about? Mark at least {count} more {count|class|classes} as “maybe”.',
    fr: 'Sur quelles idées hésites-tu ? Marque encore au moins {count} {count|classe|classes} « peut-être ».',
  },
  noResponsibility: {
    ro: 'De ce anume răspunde `{name}`? Spune într-o propoziție.',
    en: 'What is `{name}` responsible for? Say it in one sentence.',
    fr: 'De quoi `{name}` est-elle responsable ? Dis-le en une phrase.',
  },
  noExamples: {
    ro: 'Poți numi un obiect al clasei `{name}`?',
    en: 'Can you name one object of the class `{name}`?',
    fr: 'Peux-tu nommer un objet de la classe `{name}` ?',
  },
  noType: {
    ro: 'Ce tip are `{member}` din `{name}`? Scrie-l după două puncte.',
    en: 'What is the type of `{member}` in `{name}`? Write it after a colon.',
    fr: 'Quel est le type de `{member}` dans `{name}` ? Écris-le après un deux-points.',
  },
  noRole: {
    ro: 'Se pare că lipsește o clasă. {question}',
    en: 'A class seems to be missing. {question}',
    fr: 'Il semble manquer une classe. {question}',
  },
  unknownRole: {
    ro: 'Nu am recunoscut după nume clasa care răspunde la această întrebare. {question}',
    en: 'I could not tell by its name which class answers this question. {question}',
    fr: 'Je n’ai pas reconnu à son nom la classe qui répond à cette question. {question}',
  },
  pickMethod: {
    ro: 'Dacă ai deja metoda, sub alt nume, care este?',
    en: 'If you already have the method under another name, which is it?',
    fr: 'Si tu as déjà cette méthode sous un autre nom, laquelle est-ce ?',
  },
  pickAttribute: {
    ro: 'Dacă ai deja atributul, sub alt nume, care este?',
    en: 'If you already have the attribute under another name, which is it?',
    fr: 'Si tu as déjà cet attribut sous un autre nom, lequel est-ce ?',
  },
  unfitMethod: {
    ro: 'Ai indicat `{name}`, dar ce primește sau ce întoarce nu se potrivește. Corecteaz-o sau alege alta.',
    en: 'You pointed out `{name}`, but what it takes or returns does not fit. Mend it, or choose another.',
    fr: 'Tu as désigné `{name}`, mais ce qu’elle reçoit ou renvoie ne convient pas. Corrige-la, ou choisis-en une autre.',
  },
  unfitAttribute: {
    ro: 'Ai indicat `{name}`, dar tipul lui nu se potrivește. Corectează-l sau alege altul.',
    en: 'You pointed out `{name}`, but its type does not fit. Mend it, or choose another.',
    fr: 'Tu as désigné `{name}`, mais son type ne convient pas. Corrige-le, ou choisis-en un autre.',
  },
  twoRoles: {
    ro: '`{name}` are deja alt rol în proiectul tău. {question}',
    en: '`{name}` already plays another part in your design. {question}',
    fr: '`{name}` joue déjà un autre rôle dans ta conception. {question}',
  },
  pick: {
    ro: 'Dacă o ai deja, sub alt nume, care este?',
    en: 'If you already have it under another name, which class is it?',
    fr: 'Si tu l’as déjà sous un autre nom, quelle classe est-ce ?',
  },
});
