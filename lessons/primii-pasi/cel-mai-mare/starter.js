let a = Citeste('a =');
let b = Citeste('b =');
let c = Citeste('c =');
// {{here}}
