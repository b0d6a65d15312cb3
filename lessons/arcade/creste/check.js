begin();
eat(5);
