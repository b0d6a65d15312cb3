begin();
// A dot is a frame with no key. The first three show the pace, and the path keeps away from the apple.
for (const key of '...s.a..xw.d.xs.d.w.a.s') {
  const heading = key in MOVES ? key : snake.heading;
  check.press(`${key === '.' ? '' : key}<wait 200>`);
  const green = pointsOf(check.screen(), 'V');
  if (green.length !== 1 || !isAmong(green, placeAfter(heading))) {
    if (!(key in MOVES)) check.fail('notStraight');
    check.fail(isAmong(green, placeAfter(snake.heading)) ? 'ignored' : 'wrongWay', { key: key.toUpperCase() });
  }
  snake.trail.push(placeAfter(heading));
  snake.heading = heading;
}
