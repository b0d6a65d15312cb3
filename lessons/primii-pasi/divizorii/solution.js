let n = Citeste('n =');
for (let d = 1; d <= n; d++) {
  if (n % d === 0) {
    Scrie(d);
  }
}
