import { program, type CallText } from './call-text.ts';

const x = {
  ro: 'Coloana colțului din stânga jos.',
  en: 'The column of the bottom left corner.',
  fr: 'La colonne du coin en bas à gauche.',
};
const y = {
  ro: 'Rândul colțului din stânga jos.',
  en: 'The row of the bottom left corner.',
  fr: 'La rangée du coin en bas à gauche.',
};
const culoare = {
  ro: 'O culoare, ca la `Aprinde`. Dacă nu scrii niciuna, desenezi cu negru.',
  en: 'A colour, as for `Aprinde`. Leave it out and you draw in black.',
  fr: 'Une couleur, comme pour `Aprinde`. Sans couleur, tu dessines en noir.',
};

const house = (sky: string, wall: string, door: string): string =>
  program(`
    // ${sky}
    AprindeDreptunghi(1, 1, 10, 10, TURCOAZ);

    // ${wall}
    AprindeDreptunghi(3, 1, 6, 5, PORTOCALIU);

    // ${door}
    AprindeDreptunghi(5, 1, 2, 3, MARO);
  `);

const rays = (comment: string): string =>
  program(`
    Ecran(31, 21);

    // ${comment}
    for (let x = 1; x <= 31; x += 6) {
      AprindeLinie(16, 1, x, 21, VIOLET);
    }
  `);

const hearts = (name: string, comment: string): string =>
  program(`
    const ${name} = [
      '?R?R?',
      'RZRRR',
      '?RRR?',
      '??R??',
    ];

    // ${comment}
    AprindeImagine(1, 7, ${name});
    AprindeImagine(6, 2, ${name});
  `);

const score = (word: string, width: string, comment: string): string =>
  program(`
    Ecran(40, 15);

    // ${comment}
    const ${width} = AprindeText(3, 6, '${word}', ALBASTRU);
    AprindeText(3 + ${width} + 4, 6, 42, ROSU);
  `);

export const shapeCalls = {
  AprindeDreptunghi: {
    summary: {
      ro: 'Desenează un dreptunghi plin.',
      en: 'Draws a filled rectangle.',
      fr: 'Dessine un rectangle plein.',
    },
    details: {
      ro: 'Dreptunghiul crește spre dreapta și în sus din punctul (x, y). Ce nu încape pe ecran este tăiat. Cu `ALB` stingi toate punctele lui.',
      en: 'The rectangle grows to the right and upwards from the point (x, y). What does not fit on the screen is cut off. With `ALB` (white) you turn all its points off.',
      fr: 'Le rectangle s’étend vers la droite et vers le haut à partir du point (x, y). Ce qui dépasse de l’écran est coupé. Avec `ALB` (blanc), tu éteins tous ses points.',
    },
    parameters: {
      x,
      y,
      latime: {
        ro: 'Lățimea, în puncte. Cu 0 nu se desenează nimic.',
        en: 'The width in points. With 0 nothing is drawn.',
        fr: 'La largeur en points. Avec 0, rien n’est dessiné.',
      },
      inaltime: { ro: 'Înălțimea, în puncte.', en: 'The height in points.', fr: 'La hauteur en points.' },
      culoare,
    },
    example: {
      ro: house('Cerul', 'O casă lată de 6 puncte și înaltă de 5', 'Ușa'),
      en: house('The sky', 'A house 6 points wide and 5 high', 'Its door'),
      fr: house('Le ciel', 'Une maison large de 6 points et haute de 5', 'Sa porte'),
    },
  },
  AprindeLinie: {
    summary: {
      ro: 'Desenează un segment între două puncte.',
      en: 'Draws a line between two points.',
      fr: 'Trace un trait entre deux points.',
    },
    details: {
      ro: 'Se aprind și cele două capete. Segmentul poate fi culcat, în picioare sau înclinat. Ce nu încape pe ecran este tăiat.',
      en: 'Both ends are lit too. The line can be flat, upright or slanted. What does not fit on the screen is cut off.',
      fr: 'Les deux bouts s’allument aussi. Le trait peut être horizontal, vertical ou penché. Ce qui dépasse de l’écran est coupé.',
    },
    parameters: {
      x1: { ro: 'Coloana unui capăt.', en: 'The column of one end.', fr: 'La colonne d’un bout.' },
      y1: { ro: 'Rândul aceluiași capăt.', en: 'The row of that end.', fr: 'La rangée de ce bout.' },
      x2: {
        ro: 'Coloana celuilalt capăt.',
        en: 'The column of the other end.',
        fr: 'La colonne de l’autre bout.',
      },
      y2: {
        ro: 'Rândul celuilalt capăt.',
        en: 'The row of the other end.',
        fr: 'La rangée de l’autre bout.',
      },
      culoare,
    },
    example: {
      ro: rays('Șase raze care pornesc din același punct'),
      en: rays('Six rays that start from the same point'),
      fr: rays('Six rayons qui partent du même point'),
    },
  },
  AprindeImagine: {
    summary: {
      ro: 'Desenează o imagine scrisă cu semne.',
      en: 'Draws a picture that is written in signs.',
      fr: 'Dessine une image écrite avec des signes.',
    },
    details: {
      ro: 'Fiecare semn este un punct. Semnul `?` lasă punctul așa cum era, deci prin el se vede fundalul. În editor, lângă imagine apare o miniatură: apasă pe ea ca să pictezi imaginea. Ce nu încape pe ecran este tăiat.',
      en: 'Each sign is a point. The sign `?` leaves the point as it was, so the background shows through it. In the editor a thumbnail appears beside the picture: press it to paint the picture. What does not fit on the screen is cut off.',
      fr: 'Chaque signe est un point. Le signe `?` laisse le point tel quel : on voit le fond à travers. Dans l’éditeur, une miniature apparaît à côté de l’image : appuie dessus pour la peindre. Ce qui dépasse de l’écran est coupé.',
    },
    parameters: {
      x,
      y,
      imagine: {
        ro: 'Un vector de texte, câte unul pentru fiecare rând, de sus în jos. Semnele sunt `.` alb, `#` negru, `R` roșu, `V` verde, `A` albastru, `+` gri, `G` galben, `T` turcoaz, `P` portocaliu, `L` violet, `Z` roz și `M` maro.',
        en: 'An array of texts, one for each row, from the top down. The signs are `.` white, `#` black, `R` red, `V` green, `A` blue, `+` grey, `G` yellow, `T` turquoise, `P` orange, `L` purple, `Z` pink and `M` brown.',
        fr: 'Un tableau de textes, un par rangée, de haut en bas. Les signes sont `.` blanc, `#` noir, `R` rouge, `V` vert, `A` bleu, `+` gris, `G` jaune, `T` turquoise, `P` orange, `L` violet, `Z` rose et `M` marron.',
      },
    },
    example: {
      ro: hearts('inima', 'Aceeași imagine, în două locuri'),
      en: hearts('heart', 'The same picture in two places'),
      fr: hearts('coeur', 'La même image à deux endroits'),
    },
  },
  AprindeText: {
    summary: {
      ro: 'Scrie un text sau un număr pe ecran, din puncte.',
      en: 'Writes a text or a number on the screen, in points.',
      fr: 'Écrit un texte ou un nombre sur l’écran, avec des points.',
    },
    details: {
      ro: 'Scrie pe un singur rând, cu litere mari, înalte de 5 puncte. Un accent mai cere 3 puncte deasupra. O cifră este lată de 3 puncte, iar între semne rămâne un punct liber. Primești înapoi lățimea textului, ca să știi unde se termină.',
      en: 'It writes one line, in capitals that are 5 points high. An accent needs 3 more points above. A digit is 3 points wide, and one point stays free between characters. You get back the width of the text, so that you know where it ends.',
      fr: 'Le texte tient sur une ligne, en majuscules hautes de 5 points. Un accent demande 3 points de plus au-dessus. Un chiffre est large de 3 points, et un point reste libre entre les caractères. Tu reçois la largeur du texte, pour savoir où il finit.',
    },
    parameters: {
      x,
      y,
      text: {
        ro: 'Textul sau numărul de scris.',
        en: 'The text or the number to write.',
        fr: 'Le texte ou le nombre à écrire.',
      },
      culoare,
    },
    example: {
      ro: score('Scor', 'latime', 'Numărul vine după cuvânt, oricât de lat ar fi acesta'),
      en: score('Score', 'width', 'The number comes after the word, however wide that is'),
      fr: score('Score', 'largeur', 'Le nombre vient après le mot, quelle que soit sa largeur'),
    },
  },
} satisfies Record<string, CallText>;
