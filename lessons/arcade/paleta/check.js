judgePaddle(LEFT);
