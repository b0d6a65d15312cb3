let x = 2;
let y = 5;

function Deseneaza() {
  StingeTot();
  Aprinde(x, y, VERDE);
}

// {{frameJob}}
function Pas() {
  x = (x % 10) + 1;
  Deseneaza();
}

Deseneaza();
Animeaza(Pas, 200);
