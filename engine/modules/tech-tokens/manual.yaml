pack: tech-tokens
actions:
  take-tech:
    when: A battle's winner, if the loser holds several Tech Tokens.
    fields: '`token`'
