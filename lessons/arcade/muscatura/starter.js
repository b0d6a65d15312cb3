let x = 2;
let y = 5;
let dx = 1;
let dy = 0;
let marX = 7;
let marY = 8;
let scor = 0;
// {{bodyMeaning}}
let corpX = [2];
let corpY = [5];
let lungime = 3;

function Deseneaza() {
  StingeTot();
  Aprinde(marX, marY, ROSU);
  for (let i = 0; i < corpX.length; i++) {
    Aprinde(corpX[i], corpY[i], VERDE);
  }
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
  // {{todo}}
  corpX.push(x);
  corpY.push(y);
  if (corpX.length > lungime) {
    corpX.shift();
    corpY.shift();
  }
  if (x === marX && y === marY) {
    scor = scor + 1;
    lungime = lungime + 1;
    MarNou();
  }
  Deseneaza();
}

function LaTasta(ev) {
  const tasta = TastaApasata(ev);
  if (tasta === 'w') {
    dx = 0;
    dy = 1;
  } else if (tasta === 's') {
    dx = 0;
    dy = -1;
  } else if (tasta === 'a') {
    dx = -1;
    dy = 0;
  } else if (tasta === 'd') {
    dx = 1;
    dy = 0;
  }
}

Deseneaza();
AscultaTaste(LaTasta);
Animeaza(Pas, 200);
