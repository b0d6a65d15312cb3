let inJoc = false;
let scor = 0;
let cosX = 5;
let stea = { x: 1, y: 10 };

// {{coverJob}}
function Coperta() {
  // {{todo}}
}

// {{drawJob}}
function Deseneaza() {
  // {{later}}
}

// {{endJob}}
function Sfarsit() {
  // {{later}}
}

// {{newJob}}
function JocNou() {
  // {{later}}
}

// {{frameJob}}
function Pas() {
  // {{later}}
}

// {{keyJob}}
function LaTasta(ev) {
  // {{later}}
}

Coperta();
AscultaTaste(LaTasta);
Animeaza(Pas, 200);
