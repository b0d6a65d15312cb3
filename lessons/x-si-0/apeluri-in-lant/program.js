function Cutii(n) {
  if (n === 1) return 1;
  return n + Cutii(n - 1);
}

let rezultat = Cutii(4);
