functions:
  - name: Deseneaza
    job: '{{drawJob}}'
    runs: called
  - name: PeSarpe
    parameters: locX, locY
    job: '{{onSnakeJob}}'
    runs: called
  - name: MarNou
    job: '{{appleJob}}'
    runs: called
  - name: Pas
    job: '{{frameJob}}'
    runs: timer
    steps:
      - '{{moveHead}}'
      - '{{ifBitten}} PeSarpe'
      - '{{moveBody}}'
      - '{{ifApple}} MarNou'
      - Deseneaza
  - name: LaTasta
    job: '{{turnJob}}'
    runs: key

main:
  - Deseneaza
