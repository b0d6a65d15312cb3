let a = Citeste('a =');
let b = Citeste('b =');
let c = Citeste('c =');
let maxim = a;
if (b > maxim) {
  maxim = b;
}
if (c > maxim) {
  maxim = c;
}
Scrie(maxim);
