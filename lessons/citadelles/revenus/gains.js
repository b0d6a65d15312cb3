judgeGains();
