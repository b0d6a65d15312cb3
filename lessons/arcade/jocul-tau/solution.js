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
  inJoc = false;
  AprindeImagine(1, 1, [
    '..........',
    '..........',
    '..R....R..',
    '...R..R...',
    '....RR....',
    '....RR....',
    '...R..R...',
    '..R....R..',
    '..........',
    '..........',
  ]);
  Melodie('mi re do', 150);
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
  if (TastaTinuta('a') && cosX > 1) {
    cosX = cosX - 1;
  }
  if (TastaTinuta('d') && cosX < 8) {
    cosX = cosX + 1;
  }
  stea.y = stea.y - 1;
  if (stea.y === 1 && stea.x >= cosX && stea.x <= cosX + 2) {
    Sunet('do5', 80);
    scor = scor + 1;
    stea = { x: Aleator(1, 10), y: 10 };
  }
  Deseneaza();
  if (stea.y === 1) {
    Sfarsit();
  }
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
