const goluri = [2, 1, 3, 4];

let total = 0;
for (let i = 1; i < goluri.length; i++) {
  total = total + i;
}
Scrie(total);
