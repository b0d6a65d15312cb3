functions:
  - name: Coperta
    job: '{{coverJob}}'
    runs: called
  - name: Deseneaza
    job: '{{drawJob}}'
    runs: called
  - name: Sfarsit
    job: '{{endJob}}'
    runs: called
  - name: JocNou
    job: '{{newJob}}'
    runs: called
    steps:
      - '{{reset}}'
      - 'Deseneaza'
  - name: Pas
    job: '{{frameJob}}'
    runs: timer
    steps:
      - '{{moveAll}}'
      - 'Deseneaza'
      - '{{ifLost}} Sfarsit'
  - name: LaTasta
    job: '{{keyJob}}'
    runs: key
    steps:
      - '{{ifSpace}} JocNou'

main:
  - Coperta
