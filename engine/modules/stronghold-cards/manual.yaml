pack: stronghold-cards
actions:
  borrow-advantage:
    when: The holder of the Hidden Mobile Stronghold's card, before a battle there, if it has several to choose from.
    fields: '`stronghold`'
