let stanga = 3;
let dreapta = 7;

for (let x = stanga; x <= dreapta; x++) {
  Aprinde(x, 4, MARO);
}
for (let y = 1; y <= 3; y++) {
  Aprinde(stanga, y, GRI);
  Aprinde(dreapta, y, GRI);
}
