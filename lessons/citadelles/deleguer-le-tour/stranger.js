judgeStranger();
