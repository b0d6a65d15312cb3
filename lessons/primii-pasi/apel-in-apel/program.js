function Salt(n) {
  if (n > 5) {
    return n - 1;
  }
  return n * 2;
}

let rezultat = Salt(Salt(4));
