let inJoc = false;
let scor = 0;
let cosX = 5;
let stea = { x: 1, y: 10 };

// {{coverJob}}
function Coperta() {
  AprindeImagine(1, 1, [
    '..........',
    '....G.....',
    '...GGG....',
    '.GGGGGGG..',
    '...GGG....',
    '..GG.GG...',
    '..........',
    '..........',
    '..A...A...',
    '..AAAAA...',
  ]);
  Mesaj('{{pressSpace}}');
}

// {{drawJob}}
function Deseneaza() {
  StingeTot();
  AprindeDreptunghi(cosX, 1, 3, 1, ALBASTRU);
  Aprinde(stea.x, stea.y, GALBEN);
  Mesaj('{{stars}} ' + scor);
}

// {{endJob}}
function Sfarsit() {
  // {{later}}
}

// {{newJob}}
function JocNou() {
  inJoc = true;
  scor = 0;
  cosX = 5;
  stea = { x: Aleator(1, 10), y: 10 };
  Deseneaza();
}

// {{frameJob}}
function Pas() {
  if (!inJoc) {
    return;
  }
  Deseneaza();
}

// {{keyJob}}
function LaTasta(ev) {
  if (TastaApasata(ev) === 'spatiu' && !inJoc) {
    JocNou();
  }
}

Coperta();
AscultaTaste(LaTasta);
Animeaza(Pas, 200);
