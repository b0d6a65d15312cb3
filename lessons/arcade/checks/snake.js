// Plays Snake by looking at the screen, so neither names nor the order of random numbers matter.
const MOVES = { w: [0, 1], a: [-1, 0], s: [0, -1], d: [1, 0] };
const OPPOSITE = { w: 's', a: 'd', s: 'w', d: 'a' };
const snake = { trail: [{ x: 2, y: 5 }], heading: 'd', length: 3, grows: true, eaten: 0, apple: undefined };

function body() {
  return snake.trail.slice(-snake.length);
}

function placeAfter(key) {
  const { x, y } = snake.trail.at(-1);
  return { x: ((x + MOVES[key][0] + 9) % 10) + 1, y: ((y + MOVES[key][1] + 9) % 10) + 1 };
}

function turns() {
  return Object.keys(MOVES).filter((key) => key !== OPPOSITE[snake.heading]);
}

// From here on the screen is read halfway between two frames.
function begin() {
  check.press('<wait 100>');
  // A loop may take its first step before its first wait.
  if (isAmong(pointsOf(check.screen(), 'V'), placeAfter('d'))) snake.trail.push(placeAfter('d'));
  snake.apple = pointsOf(check.screen(), 'R')[0];
  if (!snake.apple) check.fail('noApple');
}

const meals = [];

function scoreShown() {
  return Number(check.caption().match(/-?\d+/)?.[0]);
}

// Chance may put an apple back in its place once. Showing a score is the learner's choice.
function judgeMeal(place, scoreBefore) {
  meals.push(place);
  if (meals.length >= 3 && meals.slice(-3).every((meal) => samePoint(meal, place))) check.fail('sameApple');
  if (scoreShown() <= scoreBefore) check.fail('score');
}

// Plays one frame, and says whether the head reached the apple.
function move(key) {
  const [apple, score] = [snake.apple, scoreShown()];
  check.press(`${key === snake.heading ? '' : key}<wait 200>`);
  const head = placeAfter(key);
  snake.trail.push(head);
  snake.heading = key;
  const hasEaten = snake.apple !== undefined && samePoint(head, snake.apple);
  if (hasEaten) snake.eaten++;
  if (hasEaten && snake.grows) snake.length++;
  const rows = check.screen();
  const green = pointsOf(rows, 'V');
  snake.apple = pointsOf(rows, 'R')[0];
  const shown = snake.apple && isAmong(body(), snake.apple) ? [...green, snake.apple] : green;
  if (!isAmong(shown, head)) check.fail('noHead');
  // The new piece may show in this frame or in the next.
  const isLate = hasEaten && snake.grows && shown.length === snake.length - 1;
  const expected = isLate ? body().slice(1) : body();
  if (shown.length > expected.length) check.fail(snake.eaten > 0 ? 'longAfterApple' : 'long');
  if (shown.length < expected.length) check.fail(snake.eaten > 0 ? 'shortAfterApple' : 'short');
  if (expected.some(({ x, y }) => !'VR'.includes(rows[10 - y][x - 1]))) check.fail('broken');
  if (hasEaten) judgeMeal(head, score);
  else if (apple && snake.apple && !samePoint(apple, snake.apple)) check.fail('runsAway');
  return hasEaten;
}

function distanceToApple({ x, y }) {
  const round = (gap) => Math.min(Math.abs(gap), 10 - Math.abs(gap));
  return snake.apple ? round(x - snake.apple.x) + round(y - snake.apple.y) : 0;
}

function freeTurns() {
  return turns().filter((key) => !isAmong(body(), placeAfter(key)));
}

// Stops early when the snake has shut itself in, which is no fault of the answer.
function eat(count, afterMove = () => {}) {
  for (let frame = 0; frame < count * 20 && snake.eaten < count; frame++) {
    const [key] = freeTurns().sort((a, b) => distanceToApple(placeAfter(a)) - distanceToApple(placeAfter(b)));
    if (!key) return;
    afterMove(move(key));
  }
}
