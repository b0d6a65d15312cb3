function Straturi(n) {
  // {{simple}}
  if (n === 0) return 1;
  // {{other}}
  return 2 * Straturi(n - 1);
}

Scrie(Straturi(3));
