let lungime = Citeste('{{length}}');
// {{here}}
