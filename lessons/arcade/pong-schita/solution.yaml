functions:
  - name: Deseneaza
    job: '{{drawJob}}'
    runs: called
  - name: MutaPaleta
    parameters: paleta
    job: '{{paddleJob}}'
    runs: called
  - name: Atinge
    parameters: paleta
    job: '{{touchJob}}'
    runs: called
  - name: Punct
    parameters: paleta, vx
    job: '{{pointJob}}'
    runs: called
  - name: MutaMingea
    job: '{{ballJob}}'
    runs: called
    steps:
      - '{{fly}}'
      - '{{bounceIf}} Atinge'
      - '{{ifOut}} Punct'
  - name: Pas
    job: '{{frameJob}}'
    runs: timer
    steps:
      - MutaPaleta {{each}}
      - MutaMingea
      - Deseneaza

main:
  - '{{size}}'
  - Deseneaza
