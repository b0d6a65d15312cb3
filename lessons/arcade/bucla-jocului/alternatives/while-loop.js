let cap = 2;
while (true) {
  Aprinde(cap, 5, VERDE);
  Pauza(200);
  Stinge(cap, 5);
  cap = Math.min(cap + 1, 10);
}
