judgeThief();
