followHead(12, (x) => Math.min(x + 1, 10));
