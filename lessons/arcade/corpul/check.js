snake.grows = false;
begin();
for (const key of 'dddssaaaaaasssdw') move(key);
eat(3);

// The next step changes `lungime`, which a fixed 3 would ignore. An answer may also do without the variable.
try {
  if (lungime !== 3) return;
  lungime = 4;
} catch {
  return;
}
// Three frames later, the head's place is that of the fourth piece.
const fourth = snake.trail.at(-1);
check.press('<wait 600>');
if (check.screen()[10 - fourth.y][fourth.x - 1] === '.') check.fail('fixedLength');
