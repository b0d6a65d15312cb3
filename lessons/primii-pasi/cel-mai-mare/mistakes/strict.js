let a = Citeste('a =');
let b = Citeste('b =');
let c = Citeste('c =');
if (a > b && a > c) {
  Scrie(a);
} else if (b > a && b > c) {
  Scrie(b);
} else {
  Scrie(c);
}
