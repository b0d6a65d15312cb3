import { program, type CallText } from './call-text.ts';

export const keepingCalls = {
  Pastreaza: {
    summary: {
      ro: 'Păstrează o valoare pentru rulările următoare.',
      en: 'Keeps a value for later runs.',
      fr: 'Garde une valeur pour les prochaines exécutions.',
    },
    details: {
      ro: 'O iei înapoi cu `Aminteste`. Valoarea rămâne în acest browser, doar pentru tine și pentru acest program. Încap 100 de valori, cu 20.000 de caractere în total. Verificările pornesc mereu fără nicio valoare.',
      en: 'You get it back with `Aminteste`. The value stays in this browser, for you and this program alone. There is room for 100 values, with 20,000 characters in all. Checks always start with none.',
      fr: 'Tu la reprends avec `Aminteste`. La valeur reste dans ce navigateur, pour toi et ce programme seulement. Il y a la place pour 100 valeurs, soit 20 000 caractères en tout. Les vérifications commencent toujours sans aucune valeur.',
    },
    parameters: {
      nume: {
        ro: "Numele sub care o păstrezi, de exemplu `'record'`.",
        en: "The name to keep it under, such as `'record'`.",
        fr: "Le nom sous lequel tu la gardes, par exemple `'record'`.",
      },
      valoare: {
        ro: 'Un număr, un text, `true`, `false`, sau un vector ori un obiect făcut din acestea.',
        en: 'A number, a text, `true`, `false`, or an array or object made of those.',
        fr: 'Un nombre, un texte, `true`, `false`, ou un tableau ou un objet qui en contient.',
      },
    },
    example: {
      ro: program(`
        // Rulează de mai multe ori
        const scor = Aleator(1, 100);
        if (scor > Aminteste('record', 0)) Pastreaza('record', scor);
        Mesaj('Scor: ' + scor + '. Record: ' + Aminteste('record'));
      `),
      en: program(`
        // Run it several times
        const score = Aleator(1, 100);
        if (score > Aminteste('record', 0)) Pastreaza('record', score);
        Mesaj('Score: ' + score + '. Record: ' + Aminteste('record'));
      `),
      fr: program(`
        // Lance-le plusieurs fois
        const score = Aleator(1, 100);
        if (score > Aminteste('record', 0)) Pastreaza('record', score);
        Mesaj('Score : ' + score + '. Record : ' + Aminteste('record'));
      `),
    },
  },
  Aminteste: {
    summary: {
      ro: 'Întoarce o valoare păstrată.',
      en: 'Returns a value that was kept.',
      fr: 'Renvoie une valeur gardée.',
    },
    details: {
      ro: 'Dă ultima valoare păstrată cu `Pastreaza` sub acel nume, în această rulare sau în una dinainte.',
      en: 'Gives the last value that `Pastreaza` kept under that name, in this run or an earlier one.',
      fr: 'Donne la dernière valeur que `Pastreaza` a gardée sous ce nom, dans cette exécution ou dans une précédente.',
    },
    parameters: {
      nume: {
        ro: 'Numele sub care ai păstrat-o.',
        en: 'The name that you kept it under.',
        fr: 'Le nom sous lequel tu l’as gardée.',
      },
      altfel: {
        ro: 'Ce primești dacă nu este nimic păstrat sub acel nume.',
        en: 'What you get if nothing is kept under that name.',
        fr: 'Ce que tu reçois si rien n’est gardé sous ce nom.',
      },
    },
    example: {
      ro: program(`
        // Rulează de mai multe ori
        const rulari = Aminteste('rulari', 0) + 1;
        Pastreaza('rulari', rulari);
        Mesaj('Rularea numărul ' + rulari);
      `),
      en: program(`
        // Run it several times
        const runs = Aminteste('runs', 0) + 1;
        Pastreaza('runs', runs);
        Mesaj('Run number ' + runs);
      `),
      fr: program(`
        // Lance-le plusieurs fois
        const fois = Aminteste('fois', 0) + 1;
        Pastreaza('fois', fois);
        Mesaj('Exécution numéro ' + fois);
      `),
    },
  },
} satisfies Record<string, CallText>;
