function Straturi(n) {
  // {{simple}}

  // {{other}}
}

Scrie(Straturi(3));
