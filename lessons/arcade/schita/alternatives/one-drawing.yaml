functions:
  - name: Desen
    job: '{{drawJob}}'
    runs: called
  - name: Reia
    job: '{{newJob}}'
    runs: called
  - name: Cadru
    job: '{{frameJob}}'
    runs: timer
    steps:
      - '{{moveAll}}'
      - 'Desen'
  - name: Apasat
    job: '{{keyJob}}'
    runs: key
    steps:
      - '{{ifSpace}} Reia'

main:
  - Desen
