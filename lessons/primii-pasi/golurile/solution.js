const goluri = [2, 1, 3, 4];

let total = 0;
for (let i = 0; i < goluri.length; i++) {
  total = total + goluri[i];
}
Scrie(total);
