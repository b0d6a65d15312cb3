judgeTiming();
