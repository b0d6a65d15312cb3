let n = Citeste('n =');
// {{here}}
