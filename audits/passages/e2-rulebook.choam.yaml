# The CHOAM & Richese book, but for Leader Skills and the table of Karama effects.
- source: e2-rulebook
  page: '1'
  copy: dunezone
  passages:
    - { says: The front cover, not-a-rule: A cover. }
- { source: e2-rulebook, page: '2', unread: No copy that was read cites this page or says what is on it. }
- source: e2-rulebook
  page: '3'
  copy: qd-choam-richese-leaders
  passages:
    - { says: 'The ten leaders, with their strengths', claims: [e2.leaders] }
- source: e2-rulebook
  page: '4, 8'
  copy: dunezone
  passages:
    - { says: What the box holds, not-a-rule: A list of components. }
    - { says: Stronghold Cards are an Advanced option for any factions, claims: [strongholds.module] }
    - { says: The Auditor's Traitor card is for the Advanced game alone, claims: [choam.auditor.setup] }
- source: e2-rulebook
  page: '4'
  copy: dunezone
  passages:
    - { says: Two new Karamas take the place of the old pair, claims: [e2.cards.karama] }
    - { says: The discards are not open to search, claims: [e2.discard-private, secrecy.discards] }
    - { says: CHOAM's special Karama sells any cards at 3 each, claims: [choam.special-karama] }
    - says: The Richese special Karama buys a cache card in secret for 3
      claims: [richese.special-karama]
      copy: qd-richese-acquisition-rules
- source: e2-rulebook
  page: '5'
  copy: dunezone
  passages:
    - { says: 'Richese start off the planet, with 5 spice and 2 free revivals', claims: [richese.setup] }
    - { says: The ten Richese cards are kept apart from hand and deck, claims: [richese.cache] }
    - { says: 'There are three No-Fields: 0, 3 and 5', claims: [richese.no-field.tokens] }
    - { says: A cache card replaces one card of each round, claims: [richese.auction.required] }
    - { says: Richese say first or last before the Ixians look, claims: [richese.auction.position] }
    - { says: 'The card is shown, and sold by one of two methods', claims: [richese.auction.reveal] }
    - { says: 'Buyers pay Richese, who themselves pay the Emperor or the bank', claims: [richese.auction.payment] }
    - { says: No Karama obtains the card, claims: [richese.auction.no-karama] }
    - { says: Richese keep or remove a card that draws no bid, claims: [richese.auction.unsold] }
    - { says: Once Around gives each bidder one turn in a chosen direction, claims: [richese.once-around] }
    - { says: 'Richese speak last, and must bid higher to buy', claims: [richese.once-around.outbid] }
    - { says: 'Silent bids are shown together, and storm order breaks a tie', claims: [richese.silent] }
    - {
        says: Used Richese cards join the common discards,
        claims: [richese.cache.discard],
        copy: qd-richese-components,
      }
- source: e2-rulebook
  page: '6'
  copy: dunezone
  passages:
    - { says: A No-Field ships face down for the price of one force, claims: [richese.no-field.ship] }
    - { says: Only one is on the planet at a time, claims: [richese.no-field.one] }
    - { says: 'No token is used twice running, and the last stays face up', claims: [richese.no-field.no-repeat] }
    - { says: An ally may ship with a token that is revealed at once, claims: [richese.alliance.no-field] }
    - { says: The old token is revealed before the ally's lands, claims: [richese.no-field.one] }
    - says: The ally's forces come from off the planet
      claims: [richese.alliance.no-field]
      copy: qd-richese-allied-shipment-audit
    - { says: Richese may hand their ally a Richese card, claims: [richese.alliance.gift] }
    - { says: The Black Market sells a card from hand by any of three methods, claims: [richese.black-market] }
    - { says: The seller may lie about it, claims: [richese.black-market.claims] }
    - { says: Atreides may still look at it, claims: [richese.black-market.claims.atreides] }
    - { says: No Karama obtains a Black Market card, claims: [richese.auction.no-karama] }
    - { says: An unsold card stays with Richese, claims: [richese.black-market.unsold] }
    - { says: A sale pays Richese and shortens the row, claims: [richese.black-market.sold] }
    - { says: Who opens the bidding afterwards, claims: [richese.black-market.opener] }
    - { says: Richese in Tuek's Sietch deny the Fremen their victory, claims: [richese.fremen-victory] }
- source: e2-rulebook
  page: '6, 10-11'
  copy: dunezone
  passages:
    - { says: 'A hidden token is one force, and moves as one', claims: [richese.no-field.presence] }
    - { says: It may be revealed at will before Battle, claims: [richese.no-field.reveal] }
    - { says: 'It brings its number from reserves, or what is left', claims: [richese.no-field.forces] }
    - { says: Storm or worm reveals it and kills its forces, claims: [richese.no-field.destroyed] }
    - { says: 'It is revealed with the plan, whose dial its real forces limit', claims: [richese.no-field.battle] }
    - { says: Atreides cannot ask for that dial, claims: [richese.no-field.prescience] }
    - { says: The 0 fights with a leader and cards, claims: [richese.no-field.zero] }
- source: e2-rulebook
  page: '7-8'
  copy: dunezone
  passages:
    - { says: 'CHOAM starts off the planet, with 2 spice and no free revival', claims: [choam.setup] }
    - { says: Its hand holds five cards, claims: [choam.setup.hand-limit] }
- source: e2-rulebook
  page: '7'
  copy: dunezone
  passages:
    - { says: CHOAM first draws 2 spice a faction in Charity, claims: [choam.charity.income] }
    - { says: It pays the others' charity, claims: [choam.charity.pays] }
    - { says: It revives any number of forces at 1 each, claims: [choam.revival] }
    - { says: It sells duplicates for 3 as a phase ends, claims: [choam.sale.duplicate] }
    - { says: It sells Worthless cards for 2, claims: [choam.sale.worthless] }
    - { says: Or it discards one for a power, claims: [choam.worthless] }
    - { says: "Baliset bars a player's move, but not a shipment", claims: [choam.worthless.baliset], copy: db-card }
    - { says: Jubba Cloak saves one territory's forces from the storm, claims: [choam.worthless.jubba], copy: db-card }
    - { says: Kull Wahad stops a player's Karama for the phase, claims: [choam.worthless.kull-wahad], copy: db-card }
    - { says: Kulon adds a territory to a move, claims: [choam.worthless.kulon], copy: db-card }
    - { says: La La La denies a player free revival, claims: [choam.worthless.la-la-la], copy: db-card }
    - { says: Trip to Gamont sends one force home in the Mentat Pause, claims: [choam.worthless.gamont], copy: db-card }
- source: e2-rulebook
  page: '8'
  copy: dunezone
  passages:
    - { says: Inflation is placed in a Mentat Pause with either face up, claims: [choam.inflation.place] }
    - { says: 'It flips after a turn, and leaves after another', claims: [choam.inflation.cycle] }
    - { says: Double doubles all charity, claims: [choam.inflation.double] }
    - { says: Cancel stops all charity, claims: [choam.inflation.cancel] }
    - { says: No bribes while Double shows, claims: [choam.inflation.bribes] }
    - { says: CHOAM and its ally may swap a card once a turn, claims: [choam.alliance.trade] }
    - { says: CHOAM may pay for its ally's forces in battle, claims: [choam.alliance.support] }
    - { says: It takes half of what others pay for forces, claims: [choam.forces-income] }
    - { says: What it pays goes to the bank, claims: [choam.forces-income.own] }
    - { says: A traitor cancels that income, claims: [choam.forces-income.traitor] }
    - { says: 'The Auditor is a sixth leader, with a Traitor card', claims: [choam.auditor.setup] }
    - { says: 'He shows two random cards if he lives, and one if he dies', claims: [choam.auditor.audit] }
    - { says: Cards played in the battle are not audited, claims: [choam.auditor.pool] }
    - { says: The opponent may buy off the audit, claims: [choam.auditor.buyout] }
    - says: 'He is never a captive, a ghola or skilled'
      claims: [choam.auditor.immune, tleilaxu.ghola.excluded]
    - { says: 'He may be revived on any turn, as the one leader', claims: [choam.auditor.revival] }
- source: e2-rulebook
  page: '9, 12'
  copy: dunezone
  passages:
    - { says: Nobody begins with a Stronghold Card, claims: [strongholds.claim] }
    - { says: 'Each turn a card goes to the controller, or aside', claims: [strongholds.claim] }
    - { says: Advisors count for nothing in that, claims: [strongholds.control] }
    - { says: A card is kept until the next check, claims: [strongholds.keep] }
- source: e2-rulebook
  page: '10'
  copy: dunezone
  passages:
    - { says: The three kinds of Snooper are not duplicates, claims: [choam.sale.exact] }
    - { says: CHOAM's income does not set off Spice Production, claims: [tech.production.choam] }
    - { says: Inflation leaves a Tech Token's income alone, claims: [tech.production.choam] }
    - { says: 'The audit is bought off whole, for the cards there are', claims: [choam.auditor.buyout.exact] }
    - { says: CHOAM shares in what Arrakeen's card pays, claims: [choam.forces-income.arrakeen] }
    - says: The Ixians' ally may replace a Black Market card but no cache card
      claims: [richese.auction.ixian-ally]
- source: e2-rulebook
  page: '10-11'
  copy: dunezone
  passages:
    - { says: The Ixians draw one more than the shortened row, claims: [richese.auction.count] }
    - {
        says: 'A first cache auction precedes their look, and a last one ends the round',
        claims: [richese.auction.position, richese.auction.position.ixians],
      }
    - { says: A hidden token collects spice as one force, claims: [richese.no-field.presence] }
    - { says: 'Trip to Gamont reveals a token, and is spent even on the 0', claims: [richese.no-field.gamont] }
- source: e2-rulebook
  page: '11'
  copy: dunezone
  passages:
    - { says: Harkonnen get their extra card in either Richese sale, claims: [richese.auction.harkonnen] }
    - { says: Juice of Sapho can take the last bid of Once Around, claims: [cards.sapho.once-around] }
    - { says: The Nullentropy Box cannot fetch itself, claims: [cards.nullentropy.limits] }
    - { says: "An ally's No-Field costs as one force, and either may pay", claims: [richese.alliance.no-field.price] }
    - { says: 'A No-Field sets off Heighliners, unless the Guild is shipped', claims: [richese.no-field.heighliners] }
