let lungime = Citeste('{{length}}');
let latime = Citeste('{{width}}');
Scrie(2 * (lungime + latime));
