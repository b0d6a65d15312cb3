kind: classes
title:
  ro: Ierarhia cărților
  en: The card hierarchy
  fr: La hiérarchie des cartes
template: templates/card-hierarchy.yaml
hints:
  - ro: Dacă ai sorta cutia, ce cărți n-ai amesteca niciodată între ele?
    en: If you were sorting the box, which cards would you never shuffle together?
    fr: Si tu rangeais la boîte, quelles cartes ne mélangerais-tu jamais ensemble ?
  - ro: Încearcă fraza „orice … este un …” pentru fiecare pereche de clase. Unde e adevărată, a doua e părintele primei.
    en: Try “every … is a …” on each pair of classes. Where it is true, the second is the parent of the first.
    fr: Essaie « tout … est un … » sur chaque paire de classes. Quand c’est vrai, la seconde est le parent de la première.
  - ro: 'Ajung trei clase: una abstractă, în vârf, și doi copii ai ei. Templul și Regele merg la obiecte.'
    en: 'Three classes are enough: an abstract one at the top, and its two children. The Temple and the King go under objects.'
    fr: 'Trois classes suffisent : une classe abstraite au sommet, et ses deux filles. Le Temple et le Roi vont dans les objets.'
checks:
  - kind: table
    title:
      ro: Tabelul e coerent
      en: The table holds together
      fr: Le tableau est cohérent
  - kind: roles
    title:
      ro: Fiecare fel de carte își are locul
      en: Each kind of card has its place
      fr: Chaque sorte de carte a sa place
    require:
      - role: district
      - role: character
      - role: district
        descendsFrom: card
        question:
          ro: '`{district}` este un fel de ce? Se vede asta în coloana părintelui?'
          en: '`{district}` is a kind of what? Does the parent column say so?'
          fr: '`{district}` est une sorte de quoi ? La colonne du parent le dit-elle ?'
      - role: character
        descendsFrom: card
        question:
          ro: '`{character}` este un fel de ce? Se vede asta în coloana părintelui?'
          en: '`{character}` is a kind of what? Does the parent column say so?'
          fr: '`{character}` est une sorte de quoi ? La colonne du parent le dit-elle ?'
      - role: character
        noneOf:
          - descendsFrom: district
          - role: district
            descendsFrom: character
        question:
          ro: Dintre `{character}` și `{district}`, e vreuna cu adevărat un fel al celeilalte?
          en: Of `{character}` and `{district}`, is either really a kind of the other?
          fr: De `{character}` et `{district}`, l’une est-elle vraiment une sorte de l’autre ?
      - role: wonder
        optional: true
        descendsFrom: district
        question:
          ro: Un obiect `{wonder}` se trage, se plătește și se construiește. Ce altă clasă face deja toate astea?
          en: A `{wonder}` is drawn, paid for and built. Which other class already does all that?
          fr: Un objet `{wonder}` se pioche, se paie et se bâtit. Quelle autre classe fait déjà tout cela ?
      - role: card
        abstract: true
        question:
          ro: Există în cutie un obiect care să fie `{card}` și nimic mai precis?
          en: Is there an object in the box that is a `{card}` and nothing more precise?
          fr: Y a-t-il dans la boîte un objet qui soit `{card}` et rien de plus précis ?
  - kind: table
    title:
      ro: Clasele concrete au exemple de obiecte
      en: Concrete classes have example objects
      fr: Les classes concrètes ont des exemples d’objets
    filled: [examples]
mistakes:
  - file: mistakes/concrete-root.yaml.diff
    message:
      ro: O clasă care există doar ca să fie moștenită ar trebui s-o spună, ca nimeni să nu creeze obiecte din ea.
      en: A class that exists only to be inherited from should say so, so that nobody makes objects of it.
      fr: Une classe qui n’existe que pour qu’on en hérite doit le dire, afin que personne n’en crée d’objets.
  - file: mistakes/wonder-apart.yaml.diff
    message:
      ro: Ținută deoparte, te-ar obliga să scrii de două ori tot ce ține de construire.
      en: Kept apart, it would make you write everything about building twice.
      fr: À part, elle t’obligerait à écrire deux fois tout ce qui touche à la construction.
