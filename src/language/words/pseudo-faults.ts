import { catalogue } from '../../platform/i18n/message.ts';
import { pseudoValueText } from './pseudo-values.ts';

/** What stops running pseudo-code, by the kind of mistake. */
export const pseudoFaultText = {
  ...pseudoValueText,
  undesigned: {
    what: {
      ro: 'Partea aceasta nu este încă proiectată.',
      en: 'This part is not designed yet.',
      fr: 'Cette partie n’est pas encore conçue.',
    },
    advice: {
      ro: 'Programul a ajuns la `...`. Scrie în loc ce trebuie să se întâmple.',
      en: 'The program has reached `...`. Write what should happen in its place.',
      fr: 'Le programme est arrivé à `...`. Écris à la place ce qui doit se passer.',
    },
  },
  'undesigned-prose': {
    what: {
      ro: 'Partea aceasta nu este încă proiectată: `<{prose}>`.',
      en: 'This part is not designed yet: `<{prose}>`.',
      fr: 'Cette partie n’est pas encore conçue : `<{prose}>`.',
    },
    advice: {
      ro: 'Programul a ajuns aici. Transformă ideea în pseudocod.',
      en: 'The program has reached it. Turn the idea into pseudo-code.',
      fr: 'Le programme y est arrivé. Traduis cette idée en pseudo-code.',
    },
  },
  'unknown-name': {
    what: {
      ro: 'Nu cunosc numele `{name}`.',
      en: 'I do not know the name `{name}`.',
      fr: 'Je ne connais pas le nom `{name}`.',
    },
    advice: {
      ro: 'Dă-i o valoare înainte să-l folosești. O variabilă creată într-o metodă există doar în acea metodă.',
      en: 'Give it a value before you use it. A variable made in a method exists only in that method.',
      fr: 'Donne-lui une valeur avant de l’utiliser. Une variable créée dans une méthode n’existe que dans cette méthode.',
    },
  },
  'unknown-class': {
    what: {
      ro: 'Nu cunosc nicio clasă și nicio variabilă cu numele `{name}`.',
      en: 'I know no class or variable called `{name}`.',
      fr: 'Je ne connais ni classe ni variable du nom de `{name}`.',
    },
    advice: {
      ro: 'Definește clasa cu `CLASS {name}:`. Dacă este un text, pune-l între ghilimele.',
      en: 'Define the class with `CLASS {name}:`. If it is a text, put it in quotes.',
      fr: 'Définis la classe avec `CLASS {name}:`. Si c’est un texte, mets-le entre guillemets.',
    },
  },
  'unset-variable': {
    what: {
      ro: 'Variabila `{name}` nu are încă o valoare.',
      en: 'The variable `{name}` has no value yet.',
      fr: 'La variable `{name}` n’a pas encore de valeur.',
    },
    advice: {
      ro: 'Dă-i una mai sus. Un nume care primește o valoare într-o metodă este local, chiar dacă există și în afara ei.',
      en: 'Give it one further up. A name that is assigned in a method is local to it, even if it exists outside too.',
      fr: 'Donne-lui-en une plus haut. Un nom affecté dans une méthode lui est local, même s’il existe aussi à l’extérieur.',
    },
  },
  'unset-attribute': {
    what: {
      ro: 'Atributul `{name}` al acestui obiect `{owner}` nu a primit niciodată o valoare.',
      en: 'The attribute `{name}` of this `{owner}` has never been given a value.',
      fr: 'L’attribut `{name}` de cet objet `{owner}` n’a jamais reçu de valeur.',
    },
    advice: {
      ro: 'Dă-i o primă valoare în constructor: `self.{name} = …`.',
      en: 'Give it a first value in the constructor: `self.{name} = …`.',
      fr: 'Donne-lui une première valeur dans le constructeur : `self.{name} = …`.',
    },
  },
  'unknown-method': {
    what: {
      ro: '`{owner}` nu are metoda `{name}`.',
      en: '`{owner}` has no method `{name}`.',
      fr: '`{owner}` n’a pas de méthode `{name}`.',
    },
    advice: {
      ro: 'Adaugă `METHOD {name}(…):` în clasă sau verifică pe ce obiect o apelezi.',
      en: 'Add `METHOD {name}(…):` to the class, or check which object you call it on.',
      fr: 'Ajoute `METHOD {name}(…):` à la classe, ou vérifie sur quel objet tu l’appelles.',
    },
  },
  'unknown-built-in-method': {
    what: {
      ro: '`{value}` nu are metoda `{name}`.',
      en: '`{value}` has no method `{name}`.',
      fr: '`{value}` n’a pas de méthode `{name}`.',
    },
    advice: {
      ro: 'Metodele acestei valori sunt: {methods}.',
      en: 'The methods of this value are: {methods}.',
      fr: 'Les méthodes de cette valeur sont : {methods}.',
    },
  },
  'member-of-nothing': {
    what: {
      ro: 'Nu pot folosi `.{name}`, fiindcă valoarea dinaintea punctului este `Aucun`.',
      en: 'I cannot use `.{name}`, because the value before the dot is `Aucun`.',
      fr: 'Je ne peux pas utiliser `.{name}`, car la valeur avant le point est `Aucun`.',
    },
    advice: {
      ro: 'Verifică mai întâi cu `!= Aucun`. O metodă care se termină fără `return` dă tot `Aucun`.',
      en: 'Test it with `!= Aucun` first. A method that ends without `return` gives `Aucun` too.',
      fr: 'Teste-la d’abord avec `!= Aucun`. Une méthode qui finit sans `return` donne aussi `Aucun`.',
    },
  },
  'no-attributes': {
    what: {
      ro: 'Nu pot folosi `.{name}`, fiindcă `{value}` nu este un obiect al unei clase.',
      en: 'I cannot use `.{name}`, because `{value}` is not an object of a class.',
      fr: 'Je ne peux pas utiliser `.{name}`, car `{value}` n’est pas un objet d’une classe.',
    },
    advice: {
      ro: 'Verifică valoarea dinaintea punctului. Dintr-o secvență, ia mai întâi un element.',
      en: 'Check the value before the dot. From a sequence, take an element first.',
      fr: 'Vérifie la valeur avant le point. Dans une séquence, prends d’abord un élément.',
    },
  },
  'method-not-called': {
    what: {
      ro: '`{name}` este o metodă, nu un atribut.',
      en: '`{name}` is a method, not an attribute.',
      fr: '`{name}` est une méthode, pas un attribut.',
    },
    advice: {
      ro: 'Apeleaz-o cu paranteze: `{name}()`.',
      en: 'Call it with brackets: `{name}()`.',
      fr: 'Appelle-la avec des parenthèses : `{name}()`.',
    },
  },
  'attribute-called': {
    what: {
      ro: '`{name}` este un atribut cu valoarea `{value}`, nu o metodă.',
      en: '`{name}` is an attribute that holds `{value}`, not a method.',
      fr: '`{name}` est un attribut qui vaut `{value}`, pas une méthode.',
    },
    advice: {
      ro: 'Șterge parantezele. Dacă există și o metodă cu acest nume, redenumește-o.',
      en: 'Remove the brackets. If a method has that name too, rename it.',
      fr: 'Enlève les parenthèses. Si une méthode porte aussi ce nom, renomme-la.',
    },
  },
  'class-not-object': {
    what: {
      ro: '`{owner}` este o clasă, iar `.{name}` are nevoie de un obiect.',
      en: '`{owner}` is a class, and `.{name}` needs an object.',
      fr: '`{owner}` est une classe, et `.{name}` a besoin d’un objet.',
    },
    advice: {
      ro: 'Construiește mai întâi unul, cu `{owner}(…)`.',
      en: 'Make one first, with `{owner}(…)`.',
      fr: 'Construis-en un d’abord, avec `{owner}(…)`.',
    },
  },
  'not-callable': {
    what: {
      ro: '`{value}` nu se poate apela: nu este nici funcție, nici clasă.',
      en: '`{value}` cannot be called: it is neither a function nor a class.',
      fr: '`{value}` ne peut pas être appelé : ce n’est ni une fonction ni une classe.',
    },
    advice: {
      ro: 'O metodă se apelează pe un obiect, ca în `self.nume()`. Un element se citește cu `[…]`.',
      en: 'A method is called on an object, as in `self.name()`. An element is read with `[…]`.',
      fr: 'Une méthode s’appelle sur un objet, comme dans `self.nom()`. Un élément se lit avec `[…]`.',
    },
  },
  'argument-count': {
    what: {
      ro: '`{signature}` așteaptă {wanted} {wanted|argument|argumente|de argumente}, dar a primit {given}.',
      en: '`{signature}` expects {wanted} {wanted|argument|arguments}, but it was given {given}.',
      fr: '`{signature}` attend {wanted} {wanted|argument|arguments}, mais en a reçu {given}.',
    },
    advice: {
      ro: 'Dă câte o valoare pentru fiecare parametru, în aceeași ordine.',
      en: 'Give one value for each parameter, in the same order.',
      fr: 'Donne une valeur pour chaque paramètre, dans le même ordre.',
    },
  },
  'not-a-class': {
    what: {
      ro: '`est_un` are nevoie de o clasă, dar a primit `{value}`.',
      en: '`est_un` needs a class, but it was given `{value}`.',
      fr: '`est_un` a besoin d’une classe, mais a reçu `{value}`.',
    },
    advice: {
      ro: 'Scrie numele clasei fără ghilimele și fără paranteze.',
      en: 'Write the name of the class without quotes or brackets.',
      fr: 'Écris le nom de la classe sans guillemets ni parenthèses.',
    },
  },
  'outside-method': {
    what: {
      ro: '`{word}` are sens doar într-o metodă a unei clase.',
      en: '`{word}` only makes sense in a method of a class.',
      fr: '`{word}` n’a de sens que dans une méthode d’une classe.',
    },
    advice: {
      ro: 'Pune codul acesta într-un `METHOD`, sub `CLASS`.',
      en: 'Put this code in a `METHOD`, under a `CLASS`.',
      fr: 'Place ce code dans un `METHOD`, sous un `CLASS`.',
    },
  },
  'bare-super': {
    what: {
      ro: '`super` nu se poate folosi așa.',
      en: '`super` cannot be used like this.',
      fr: '`super` ne s’utilise pas ainsi.',
    },
    advice: {
      ro: 'Într-o metodă scrie `super.nume(…)`, iar într-un constructor `super(…)`.',
      en: 'In a method write `super.name(…)`, and in a constructor `super(…)`.',
      fr: 'Dans une méthode, écris `super.nom(…)`, et dans un constructeur `super(…)`.',
    },
  },
  'no-parent': {
    what: {
      ro: '`{name}` nu are o clasă părinte la care să trimită `super`.',
      en: '`{name}` has no parent class for `super` to call.',
      fr: '`{name}` n’a pas de classe parente à appeler avec `super`.',
    },
    advice: {
      ro: 'Numește părintele: `CLASS {name} INHERITS …`.',
      en: 'Name the parent: `CLASS {name} INHERITS …`.',
      fr: 'Nomme le parent : `CLASS {name} INHERITS …`.',
    },
  },
  'second-parent': {
    what: {
      ro: '`{name}` moștenește deja din `{parent}`.',
      en: '`{name}` already inherits from `{parent}`.',
      fr: '`{name}` hérite déjà de `{parent}`.',
    },
    advice: {
      ro: 'O clasă are un singur părinte. Când o redeschizi, ajunge `CLASS {name}:`.',
      en: 'A class has only one parent. To reopen it, `CLASS {name}:` is enough.',
      fr: 'Une classe n’a qu’un parent. Pour la rouvrir, `CLASS {name}:` suffit.',
    },
  },
  'inheritance-cycle': {
    what: {
      ro: '`{name}` ar moșteni din ea însăși.',
      en: '`{name}` would inherit from itself.',
      fr: '`{name}` hériterait d’elle-même.',
    },
    advice: {
      ro: 'Hotărăște care clasă este mai generală: doar aceea este părintele.',
      en: 'Decide which class is the more general: only that one is the parent.',
      fr: 'Décide quelle classe est la plus générale : elle seule est le parent.',
    },
  },
} as const;

export const pseudoAdviceText = catalogue({
  nearName: {
    ro: 'Ai vrut să scrii `{near}`?',
    en: 'Did you mean `{near}`?',
    fr: 'Voulais-tu écrire `{near}` ?',
  },
  suppliedClass: {
    ro: 'Clasa este gata scrisă, într-un fișier al pasului. Folosește atributele pe care obiectul le are: {attributes}.',
    en: 'The class comes ready in one of the step’s files. Use the attributes that the object has: {attributes}.',
    fr: 'La classe est fournie dans un fichier de l’étape. Sers-toi des attributs que cet objet possède : {attributes}.',
  },
  definedLater: {
    ro: 'Linia care definește `{name}` nu s-a executat încă. Mut-o mai sus.',
    en: 'The line that defines `{name}` has not run yet. Move it further up.',
    fr: 'La ligne qui définit `{name}` n’a pas encore été exécutée. Remonte-la.',
  },
});
