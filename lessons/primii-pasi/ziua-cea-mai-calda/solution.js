let n = Citeste('n =');
let maxim = Citeste('t =');
for (let zi = 2; zi <= n; zi++) {
  const t = Citeste('t =');
  if (t > maxim) {
    maxim = t;
  }
}
Scrie(maxim);
