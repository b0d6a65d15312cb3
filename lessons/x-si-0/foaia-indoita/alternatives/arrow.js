const Straturi = (n) => (n < 1 ? 1 : Straturi(n - 1) * 2);
