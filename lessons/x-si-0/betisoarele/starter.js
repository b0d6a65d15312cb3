const MUTARI = [1, 3, 4];

function PoateCastiga(bete) {
  if (bete === 0) return false;
  for (let i = 0; i < MUTARI.length; i++) {
    const luate = MUTARI[i];
    // {{here}}
  }
  return false;
}

Scrie(PoateCastiga(5));
