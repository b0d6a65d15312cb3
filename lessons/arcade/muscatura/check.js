const LEFT_OF = { w: 'a', a: 's', s: 'd', d: 'w' };

function judgeBite(key) {
  const before = check.caption();
  check.press(`${key}<wait 200>`);
  const green = () => JSON.stringify(pointsOf(check.screen(), 'V'));
  const atTheEnd = green();
  if (['', before].includes(check.caption())) {
    check.press('<wait 400>');
    check.fail([atTheEnd, '[]'].includes(green()) ? 'noMessage' : 'unnoticed');
  }
  for (const later of 'xwasd') {
    check.press(`${later}<wait 400>`);
    // An ending may wipe the snake away, but not move it.
    if (![atTheEnd, '[]'].includes(green())) check.fail('goesOn');
  }
}

// While the snake is still growing, its tail does not get out of the way. A game may ignore a key that turns straight back.
function judgeTurningBack() {
  if (snake.trail.length < 2) move('d');
  const before = check.caption();
  check.press('a<wait 200>');
  if (check.caption() === before && !isAmong(pointsOf(check.screen(), 'V'), placeAfter('d'))) check.fail('tail');
}

// The next step asks it about the apple's place.
function judgeFreePlace() {
  if (typeof PeSarpe === 'function' && PeSarpe.length === 2 && PeSarpe(9, 1)) check.fail('freePlace');
}

begin();
judgeFreePlace();
if (check.case === 3) return judgeTurningBack();
eat(2 + 2 * check.case);
for (let frame = 0; frame < 20; frame++) {
  // Whether the tip of the tail can be bitten is the learner's choice.
  const bite = turns().find((key) => isAmong(body().slice(2), placeAfter(key)));
  if (bite) return judgeBite(bite);
  const free = freeTurns();
  if (free.length > 0) move(free.find((key) => key === LEFT_OF[snake.heading]) ?? free[0]);
}
