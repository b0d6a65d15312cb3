let n = Citeste('n =');
const t = [];
for (let i = 0; i < n; i++) t[i] = Citeste('t =');
let maxim = t[0];
for (let i = 1; i < n; i++) if (t[i] > maxim) maxim = t[i];
Scrie(maxim);
