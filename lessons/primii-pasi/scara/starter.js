let trepte = 6;

for (let i = 1; i < trepte; i++) {
  Aprinde(i, 1, MARO);
}
