let n = Citeste('n =');
let maxim = 0;
for (let zi = 1; zi <= n; zi++) {
  const t = Citeste('t =');
  if (t > maxim) maxim = t;
}
Scrie(maxim);
