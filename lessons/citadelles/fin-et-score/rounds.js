for (const last of [3, 12]) judgeGame(last, [0, 8]);
