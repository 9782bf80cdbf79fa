- source: cards
  page: 'Amal'
  copy: db-scans
  passages:
    - says: At the start of a phase, everybody loses half their hidden spice, rounded up
      claims: [cards.amal]

- source: cards
  page: 'Artillery Strike'
  copy: db-scans
  passages:
    - says: Kills each leader who has no Shield
      claims: [cards.artillery]
    - says: Survivors add nothing, and the dials decide
      claims: [cards.artillery.strength]
    - says: No leader killed in the battle is paid for
      claims: [cards.artillery.bounty]
    - says: Discarded once used
      claims: [cards.artillery.discard]

- source: cards
  page: 'Baliset'
  copy: db-scans
  passages:
    - says: Fills a weapon or defense slot and does nothing
      claims: [card.worthless]
    - says: Leaves the hand only by way of a battle plan
      claims: [card.no-free-discard]

- source: cards
  page: 'Basilia Weapon'
  copy: db-scans
  passages:
    - says: Kills the other leader unless a Snooper is played
      claims: [card.poison, e1.deck]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Chaumas'
  copy: db-scans
  passages:
    - says: Kills the other leader unless a Snooper is played
      claims: [card.poison]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Chaumurky'
  copy: db-scans
  passages:
    - says: Kills the other leader unless a Snooper is played
      claims: [card.poison]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Cheap Hero'
  copy: db-scans
  passages:
    - says: Leads at strength 0, whether or not a leader is available, and may carry cards
      claims: [card.cheap-hero]
    - says: Discarded when the battle is over
      claims: [card.cheap-hero-discard]

- source: cards
  page: 'Chemistry'
  copy: db-scans
  passages:
    - says: A poison defense, or beside another defense a poison weapon
      claims: [cards.chemistry]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Crysknife'
  copy: db-scans
  passages:
    - says: Kills the other leader unless a Shield is played
      claims: [card.projectile]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Ellaca Drug'
  copy: db-scans
  passages:
    - says: Kills the other leader unless a Snooper is played
      claims: [card.poison]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Family Atomics'
  copy: db-scans
  passages:
    - says: From turn 2, between learning the storm's distance and its move
      claims: [card.atomics-condition]
    - says: Needs a force on the Shield Wall, or next to it and not cut off by the storm
      claims: [card.atomics-condition]
    - says: Everything on the Wall dies
      claims: [card.atomics-kill]
    - says: The two cities and the Basin lose their shelter for good
      claims: [card.atomics-exposure]

- source: cards
  page: 'Gom Jabbar'
  copy: db-scans
  passages:
    - says: Kills the other leader unless a Snooper is played
      claims: [card.poison]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Hajr'
  copy: db-scans
  passages:
    - says: One more ordinary move in the movement phase
      claims: [card.hajr]
    - says: The same group may move again, or another
      claims: [card.hajr]

- source: cards
  page: 'Harvester'
  copy: db-scans
  passages:
    - says: Played as a blow is turned up
      claims: [cards.harvester]
    - says: That blow is doubled
      claims: [cards.harvester, q.harvester-pile]

- source: cards
  page: 'Hunter Seeker'
  copy: db-scans
  passages:
    - says: Kills the other leader unless a Shield is played
      claims: [card.projectile, e1.deck]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Jubba Cloak'
  copy: db-scans
  passages:
    - says: Fills a weapon or defense slot and does nothing
      claims: [card.worthless]
    - says: Leaves the hand only by way of a battle plan
      claims: [card.no-free-discard]

- source: cards
  page: 'Karama'
  copy: db-scans
  passages:
    - says: Not before set-up is over
      claims: [karama.cancel, e2.karama.timing.setup]
    - says: Stops one use of a faction's or an alliance's power as it is tried
      claims: [karama.cancel, e2.karama.cancel]
    - says: Against a battle power it comes before the reveal
      claims: [karama.battle-timing, e2.karama.timing]
      departs: A traitor that Harkonnen call for an ally is cancelled after the reveal, since it is called only then and the FAQ lets a Karama stop it.
    - says: Buys a shipment at half price, paid to the bank
      claims: [karama.shipment]
    - says: Backs a bid beyond its holder's spice, unseen
      claims: [karama.overbid, bidding.funds]
    - says: Takes a card for no spice, but not into a full hand
      claims: [karama.free-card]
    - says: Stops no special victory and no special Karama power
      claims: [karama.immune, e2.karama.cancel]

- source: cards
  page: 'Kull Wahad'
  copy: db-scans
  passages:
    - says: Fills a weapon or defense slot and does nothing
      claims: [card.worthless, e1.deck]
    - says: Leaves the hand only by way of a battle plan
      claims: [card.no-free-discard]

- source: cards
  page: 'Kulon'
  copy: db-scans
  passages:
    - says: Fills a weapon or defense slot and does nothing
      claims: [card.worthless]
    - says: Leaves the hand only by way of a battle plan
      claims: [card.no-free-discard]

- source: cards
  page: 'La La La'
  copy: db-scans
  passages:
    - says: Fills a weapon or defense slot and does nothing
      claims: [card.worthless]
    - says: Leaves the hand only by way of a battle plan
      claims: [card.no-free-discard]

- source: cards
  page: 'Lasgun'
  copy: db-scans
  passages:
    - says: Kills the other leader through any defense
      claims: [card.lasgun]
    - says: A winner may keep it
      claims: [battle.winner-cards]
    - says: With any Shield, the territory's forces, leaders and spice are destroyed
      claims: [card.explosion]
    - says: After an explosion both lose, nobody is paid and the cards are discarded
      claims: [card.explosion-result]

- source: cards
  page: 'Maula Pistol'
  copy: db-scans
  passages:
    - says: Kills the other leader unless a Shield is played
      claims: [card.projectile]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Poison Blade'
  copy: db-scans
  passages:
    - says: Both a projectile and a poison
      claims: [cards.poison-blade]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Poison Tooth'
  copy: db-scans
  passages:
    - says: Kills both leaders, Snooper or not
      claims: [cards.poison-tooth]
    - says: May be withheld once the outcome is seen
      claims: [cards.poison-tooth.choice]
    - says: Kept only by a winner who withheld it
      claims: [cards.poison-tooth.discard]

- source: cards
  page: 'Shield'
  copy: db-scans
  passages:
    - says: Stops a projectile
      claims: [card.projectile]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Shield Snooper'
  copy: db-scans
  passages:
    - says: Both a Shield and a Snooper
      claims: [cards.shield-snooper]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Slip Tip'
  copy: db-scans
  passages:
    - says: Kills the other leader unless a Shield is played
      claims: [card.projectile]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Snooper'
  copy: db-scans
  passages:
    - says: Stops a poison
      claims: [card.poison]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Stunner'
  copy: db-scans
  passages:
    - says: Kills the other leader unless a Shield is played
      claims: [card.projectile]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Thumper'
  copy: db-scans
  passages:
    - says: Played as the Spice Blow begins, in place of a draw
      claims: [cards.thumper]
    - says: A worm comes as if its card had been drawn
      claims: [cards.thumper, q.thumper-timing]

- source: cards
  page: 'Tleilaxu Ghola'
  copy: db-scans
  passages:
    - says: Played whenever its holder likes
      claims: [card.ghola]
    - says: One leader or up to five forces come back free
      claims: [card.ghola]
    - says: Ordinary revivals are not used up
      claims: [card.ghola]

- source: cards
  page: 'Trip to Gamont'
  copy: db-scans
  passages:
    - says: Fills a weapon or defense slot and does nothing
      claims: [card.worthless]
    - says: Leaves the hand only by way of a battle plan
      claims: [card.no-free-discard]

- source: cards
  page: 'Truthtrance'
  copy: db-scans
  passages:
    - says: One open yes-or-no question to one player, answered openly and truly
      claims: [card.truthtrance]
    - says: Play waits for the answer
      claims: [card.truthtrance]

- source: cards
  page: 'Weather Control'
  copy: db-scans
  passages:
    - says: From turn 2, in the Storm phase before the move
      claims: [card.weather-control, q.weather-control-timing]
    - says: Its player moves the storm 0 to 10 sectors
      claims: [card.weather-control]

- source: cards
  page: 'Weirding Way'
  copy: db-scans
  passages:
    - says: A projectile weapon, or beside another weapon a projectile defense
      claims: [cards.weirding-way]
    - says: A winner may keep it
      claims: [battle.winner-cards]

- source: cards
  page: 'Sandtrout'
  unread: No copy of its face was found.

- source: cards
  page: 'Karama, 2019 printing'
  unread: Only the reprint of 2021, which replaces it, was found.
