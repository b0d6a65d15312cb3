let x = 2;
let y = 5;

function Deseneaza() {
  StingeTot();
  Aprinde(x, y, VERDE);
}

// {{frameJob}}
function Pas() {
  // {{todo}}
}

Deseneaza();
