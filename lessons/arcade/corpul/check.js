snake.grows = false;
begin();
for (const key of 'dddssaaaaaasssdw') move(key);
eat(3);
