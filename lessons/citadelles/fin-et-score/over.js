for (const sizes of [[7, 7], [8, 3], [3, 8], [9, 0], [8, 8]]) judgeGame(1, sizes);
