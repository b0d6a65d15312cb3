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
  // {{todo}}
}

// {{endJob}}
function Sfarsit() {
  // {{later}}
}

// {{newJob}}
function JocNou() {
  // {{todo}}
}

// {{frameJob}}
function Pas() {
  // {{todo}}
}

// {{keyJob}}
function LaTasta(ev) {
  // {{todo}}
}

Coperta();
AscultaTaste(LaTasta);
Animeaza(Pas, 200);
