pack: ecaz-cards
actions:
  recruits:
    when: As Revival opens, with the Ecaz and Moritani cards.
