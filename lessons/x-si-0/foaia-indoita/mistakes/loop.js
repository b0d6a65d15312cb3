function Straturi(n) {
  let straturi = 1;
  for (let i = 0; i < n; i++) straturi *= 2;
  return straturi;
}
