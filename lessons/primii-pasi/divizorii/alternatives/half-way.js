let n = Citeste('n =');
let d = 1;
while (d <= n / 2) {
  if (n % d === 0) Scrie(d);
  d++;
}
Scrie(n);
