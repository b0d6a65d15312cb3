followHead(22, (x) => (x % 10) + 1);
