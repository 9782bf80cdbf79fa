pack: atreides
actions:
  prescience:
    when: Before the plans, in their own or their ally's battle.
    fields: '`element`: `leader`, `weapon`, `defense` or `dial`'
  disclose:
    when: The opponent, when asked by prescience.
    fields: The one element asked for, as in `plan`
  karama-full-plan:
    when: 'Advanced, special Karama: before the plans of any battle.'
    fields: '`target`'
