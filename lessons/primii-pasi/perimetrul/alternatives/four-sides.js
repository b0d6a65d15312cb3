let a = Citeste('a');
let b = Citeste('b');
Scrie(a + b + a + b);
