function judgePaddle(paddle) {
  const bottomAfter = (count, keys) => {
    const rows = frames(count, keys);
    const size = pointsOf(rows, paddle.sign).length;
    if (size > 0 && size < 5) check.fail('offScreen');
    if (size > 5) check.fail('trail');
    return bottomOf(rows, paddle);
  };
  let bottom = bottomAfter(1);
  for (const [key, direction, end] of [
    [paddle.up, 1, HIGHEST],
    [paddle.down, -1, 1],
  ]) {
    const name = { sus: '↑', jos: '↓' }[key] ?? key.toUpperCase();
    const moved = bottomAfter(4, `<+${key}>`);
    const distance = (moved - bottom) * direction;
    if (distance === 0) check.fail('still', { key: name });
    if (distance < 0) check.fail('wrongWay', { key: name });
    if (distance !== 4) check.fail('speed', { count: distance });
    if (bottomAfter(3, `<-${key}>`) !== moved) check.fail('goesOn');
    check.press(`<+${key}>`);
    for (let time = 0; time < 6; time++) bottom = bottomAfter(3);
    if (bottom !== end) check.fail('stopsShort');
    check.press(`<-${key}>`);
  }
}
