begin();
eat(28, (hasEaten) => {
  // In the frame of a meal, the new piece need not be there yet.
  if (!snake.apple || isAmong(body().slice(hasEaten ? 1 : 0), snake.apple)) check.fail('hidden');
});
