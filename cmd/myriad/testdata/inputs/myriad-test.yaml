cases:
  - {name: row, args: --shape line:2 -p flood}
