function screenWithHead(x) {
  const rows = Array(10).fill('..........');
  rows[5] = 'V'.padStart(x, '.').padEnd(10, '.');
  return rows;
}

// The screen is read halfway between two frames. A loop may take its first step before its first wait.
function followHead(frames, columnAfter) {
  check.press('<wait 100>');
  let x = check.screen()[5]?.[2] === 'V' ? 3 : 2;
  for (let frame = 0, before; frame < frames; frame++) {
    const [expected, actual] = [screenWithHead(x), check.screen()];
    if (String(actual) !== String(expected)) {
      check.fail(String(actual) === before ? 'still' : 'place', { x }, { expected, actual });
    }
    before = String(actual);
    check.press('<wait 200>');
    x = columnAfter(x);
  }
}
