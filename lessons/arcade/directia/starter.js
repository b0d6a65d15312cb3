let x = 2;
let y = 5;
let dx = 1;
let dy = 0;
let marX = 7;
let marY = 8;
let scor = 0;

function Deseneaza() {
  StingeTot();
  Aprinde(marX, marY, ROSU);
  Aprinde(x, y, VERDE);
  Mesaj('{{apples}} ' + scor);
}

// {{appleJob}}
function MarNou() {
  marX = Aleator(1, 10);
  marY = Aleator(1, 10);
}

// {{frameJob}}
function Pas() {
  // {{wrap}}
  x = ((x + dx + 9) % 10) + 1;
  y = ((y + dy + 9) % 10) + 1;
  if (x === marX && y === marY) {
    scor = scor + 1;
    MarNou();
  }
  Deseneaza();
}

function LaTasta(ev) {
  const tasta = TastaApasata(ev);
  if (tasta === 'w') {
    dx = 0;
    dy = 1;
  }
  // {{todo}}
}

Deseneaza();
AscultaTaste(LaTasta);
Animeaza(Pas, 200);
