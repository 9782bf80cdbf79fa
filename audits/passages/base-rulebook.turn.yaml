- source: base-rulebook
  page: '1-3'
  copy: base-rewrite
  passages:
    - {
        says: 'Cover, the story of the planet and the six factions',
        not-a-rule: Story. No copy places a rule before page 4.,
      }
- source: base-rulebook
  page: '4-5'
  copy: base-rewrite
  passages:
    - { says: 'Territories are sand, rock, strongholds or the Polar Sink', claims: [setup.strongholds, storm.shelter] }
    - { says: Some territories have a marked sector where spice blows, claims: [blow.territory] }
    - { says: Eighteen sectors guide the storm, claims: [storm.first-move] }
    - { says: Six player circles decide the order of play, claims: [setup.players, game.storm-order] }
    - { says: 'The sizes of the Spice, Treachery and Traitor decks', claims: [setup.decks] }
    - { says: 'Each faction has five leaders, each with a strength', claims: [setup.assets, battle.total] }
    - { says: 'Each faction has twenty forces, whose stars count only in the Advanced game', claims: [setup.forces] }
    - { says: 'Shields, markers, wheels, reminder cards and spice tokens', not-a-rule: A list of what is in the box. }
- source: base-rulebook
  page: '6'
  copy: companion
  passages:
    - { says: 'Each player takes a faction, dealt, drafted or swapped', claims: [setup.players], copy: base-rewrite }
    - {
        says: 'The decks are shuffled, and the steps of set-up have an order',
        claims: [setup.order],
        copy: base-rewrite,
      }
    - { says: Discards lie face up, claims: [secrecy.discards], copy: base-rewrite }
    - { says: Discards restock an empty deck, claims: [game.treachery-reshuffle, blow.reshuffle], copy: base-rewrite }
    - { says: Each marker goes on the circle nearest its player, claims: [setup.players] }
    - { says: 'Four Traitor cards each, from the factions in play', claims: [setup.traitor-deal] }
    - { says: "One is kept in secret, and may be the player's own leader", claims: [setup.traitor-keep] }
    - { says: The other three go under the deck, claims: [setup.traitor-return] }
    - { says: Starting spice is as on the sheet, claims: [setup.assets] }
    - { says: 'Starting forces are as on the sheet, and the rest are reserves', claims: [setup.assets] }
    - { says: One Treachery card each, claims: [setup.treachery] }
    - { says: Play starts on turn 1, claims: [setup.order] }
    - { says: A faction's advantage outranks a general rule, claims: [game.faction-precedence], copy: base-rewrite }
    - {
        says: "The aim is three strongholds, alone or with an ally's help",
        claims: [victory.solo, victory.alliance],
        copy: base-rewrite,
      }
- source: base-rulebook
  page: '6-7'
  copy: base-rewrite
  passages:
    - { says: Ten turns at most, claims: [game.length] }
- source: base-rulebook
  page: '7'
  copy: companion
  passages:
    - { says: Nine phases in a fixed order, claims: [game.phases] }
    - { says: The two players beside Storm Start dial the first storm, claims: [storm.first-dialers] }
    - { says: 'They dial 0 to 20 in secret, and the storm goes the sum', claims: [storm.first-move] }
    - { says: Later the last two users of the wheels dial 1 to 3, claims: [storm.later-move, storm.same-dialers] }
    - {
        says: Forces die on sand that the storm passes over or stops on,
        claims: [storm.kills-forces, q.storm-start-sector],
      }
    - { says: 'The Imperial Basin, and all ground but sand, give shelter', claims: [storm.shelter] }
    - { says: Spice in the storm's path goes to the bank, claims: [storm.removes-spice] }
    - { says: 'No movement into, out of or through the storm', claims: [storm.blocks] }
    - {
        says: No battle if either force is in the storm,
        claims: [battle.storm-divides, q.battle-under-storm, q.split-forces],
      }
    - { says: The First Player is the one whom the storm nears next, claims: [game.storm-order] }
- source: base-rulebook
  page: '8'
  copy: companion
  passages:
    - { says: Worms of the first turn are set aside and shuffled back, claims: [blow.first-turn-worm] }
    - { says: A territory card puts its spice on the marked sector, claims: [blow.territory] }
    - { says: No spice blows under the storm, claims: [blow.in-storm] }
    - { says: A worm clears the territory that tops the discards, claims: [blow.worm] }
    - { says: Cards are then turned until a territory blows, claims: [blow.worm-redraw] }
    - { says: A worm after turn 1 brings a Nexus, claims: [blow.nexus] }
    - { says: Charity tops a poor player up to two spice, claims: [charity.top-up] }
    - { says: Hand sizes are declared before bidding, claims: [bidding.hand-count] }
    - { says: A hand holds four cards at most, claims: [bidding.hand-limit] }
    - { says: A full hand must pass, claims: [bidding.full-hand] }
    - { says: One card is dealt for each player who may bid, claims: [bidding.row] }
    - { says: 'The First Player opens, or the next who may bid', claims: [bidding.first-opener] }
    - { says: 'Bids start at one, and go right, raising or passing', claims: [bidding.raise] }
    - { says: The top bidder pays the bank and takes the card, claims: [bidding.win] }
    - { says: No bid beyond one's spice, claims: [bidding.funds] }
    - { says: The opening bid moves right with each card, claims: [bidding.next-opener] }
    - { says: A card with no bid sends the rest back and ends the phase, claims: [bidding.bought-in] }
    - { says: Hand sizes stay open throughout the phase, claims: [bidding.hand-count] }
    - {
        says: Ten seconds without a bid is a pass,
        claims: [bidding.time-limit],
        departs: The engine keeps no clock. A table may switch on a ruling by which the players time each other.,
      }
- source: base-rulebook
  page: '9'
  copy: companion
  passages:
    - { says: 'Up to three forces return each turn, and never more', claims: [revival.force-limit] }
    - { says: 'The sheet says how many are free, and the rest cost two each', claims: [revival.force-cost] }
    - { says: Revived forces go to reserves, claims: [revival.force-limit] }
    - {
        says: 'With all five leaders in the Tanks, they may return until all are back',
        claims: [revival.leader-gate, q.leader-gate],
      }
    - { says: 'One leader a turn, for its strength in spice', claims: [revival.leader-cost] }
    - { says: A revived leader can still be a traitor, claims: [revival.still-traitor] }
    - { says: A leader killed again lies face down until the others have caught up, claims: [revival.face-down] }
    - { says: 'In storm order, each player ships and then moves', claims: [shipment.sequence] }
    - { says: One shipment of any size to one territory, claims: [shipment.destination, shipment.sequence] }
    - { says: 'The fare is one a force to a stronghold, and two elsewhere', claims: [shipment.cost] }
    - { says: The shipper names the sector, claims: [shipment.destination] }
    - { says: No shipment into the storm, claims: [storm.blocks] }
    - { says: No shipment into a stronghold that holds two others, claims: [movement.stronghold-limit] }
    - { says: No shipment back to reserves, claims: [shipment.no-return] }
- source: base-rulebook
  page: '9-10'
  copy: companion
  passages:
    - { says: One group goes from one territory to another, claims: [movement.group] }
    - { says: 'Other forces bar no entry, exit or passage', claims: [movement.no-blocking] }
    - { says: A force in either city gives any group a range of three, claims: [movement.ornithopters] }
    - { says: Without one the range is one, claims: [movement.range] }
    - { says: One move a turn, claims: [shipment.sequence] }
    - { says: Sectors add nothing to a move, claims: [movement.sectors] }
    - { says: A territory partly in storm is open by its clear part, claims: [movement.sectors, storm.blocks] }
    - { says: The mover names the sector, claims: [movement.group] }
    - { says: The Polar Sink is never in storm, claims: [storm.polar-sink] }
    - { says: No move into or through a stronghold that holds two others, claims: [movement.stronghold-limit] }
- source: base-rulebook
  page: '10'
  copy: companion
  passages:
    - { says: Factions in one territory fight until one or none is left, claims: [battle.required] }
    - { says: 'Forces divided by the storm do not fight, and may stay', claims: [battle.storm-divides] }
    - {
        says: 'No battle in the Polar Sink, which is a haven for all',
        claims: [battle.polar-sink, movement.polar-sink],
      }
    - { says: 'Players are the aggressor in storm order, and order their own battles', claims: [battle.aggressor] }
    - { says: 'Among three or more, the aggressor picks whom to fight first', claims: [battle.aggressor] }
- source: base-rulebook
  page: '10-11'
  copy: companion
  passages:
    - { says: Plans are made in secret and shown together, claims: [battle.steps] }
    - { says: The dial runs from none to all of one's forces there, claims: [battle.dial] }
    - {
        says: 'A plan holds one leader, or a Cheap Hero in its place',
        claims: [battle.leader-required, card.cheap-hero],
      }
    - { says: 'A leader may fight again in one territory, but not in two', claims: [battle.leader-one-territory] }
    - { says: A leader or Cheap Hero must be played if there is one, claims: [battle.leader-required] }
    - { says: 'A player with neither says so, and plays no cards', claims: [battle.leaderless] }
    - { says: 'A Cheap Hero adds nothing, but may carry cards', claims: [card.cheap-hero] }
    - { says: 'A weapon, a defense, both or neither', claims: [battle.card-slots] }
    - { says: The higher sum of dial and leader wins, claims: [battle.total] }
    - { says: A tie goes to the aggressor, claims: [battle.tie] }
    - {
        says: 'A weapon without its defense kills the leader, who then adds nothing',
        claims: [battle.weapon, battle.total],
      }
    - { says: The winner is paid for every leader killed, claims: [battle.bounty] }
    - { says: 'The loser loses every force there, but not a living leader', claims: [battle.loser-forces] }
    - { says: The loser discards the cards played, claims: [battle.loser-cards] }
    - { says: The winner loses the forces dialed, claims: [battle.winner-forces] }
    - { says: The winner keeps or discards the cards played, claims: [battle.winner-cards] }
- source: base-rulebook
  page: '11'
  copy: companion
  passages:
    - { says: Surviving leaders stay where they fought until the battles end, claims: [battle.leader-one-territory] }
    - { says: The holder of the opposing leader's Traitor card may show it and win, claims: [battle.traitor-call] }
    - { says: 'The caller loses nothing, even to a Lasgun and Shield', claims: [battle.traitor-winner] }
    - { says: 'The traitor dies, and the caller is paid its strength', claims: [battle.traitor-loser] }
    - { says: The betrayed side loses its forces there and its cards, claims: [battle.traitor-loser] }
    - { says: 'With two traitors both sides lose all, and nobody is paid', claims: [battle.two-traitors] }
    - { says: Spice is collected by forces in its sector, claims: [collection.sector] }
    - { says: 'Two a force, or three with a city', claims: [collection.rate] }
    - { says: Spice that is not collected stays, claims: [collection.rate] }
    - { says: Three strongholds in the Mentat Pause win, claims: [victory.solo] }
    - { says: Allies win with four between them, claims: [victory.alliance] }
    - { says: 'With no winner, the next turn begins', claims: [mentat.steps] }
- source: base-rulebook
  page: '12'
  copy: companion
  passages:
    - { says: 'Alliances are made and broken in a Nexus, and not between two', claims: [alliance.when] }
    - { says: 'An alliance has two members, and nobody is in two', claims: [alliance.size] }
    - { says: Players may talk alliances over, not-a-rule: Advice on table talk. }
    - { says: Alliances are public, claims: [alliance.when] }
    - { says: 'Either ally may break off, and ally again at once', claims: [alliance.break] }
    - { says: 'Allies pool their strongholds, and need four', claims: [victory.alliance] }
    - {
        says: "An ally's territory is closed, but for the Polar Sink",
        claims: [alliance.no-sharing, movement.polar-sink],
      }
    - { says: Allies never fight, claims: [alliance.no-sharing.no-battle] }
    - { says: Allies may confer in secret, claims: [secrecy.allies] }
    - {
        says: 'An ally may help to pay for a card, and so raise the limit on a bid',
        claims: [alliance.pay, bidding.funds],
      }
    - { says: An ally may pay for a shipment, claims: [alliance.pay] }
    - { says: Allies help each other as their sheets say, not-a-rule: It points to the factions' sheets. }
    - {
        says: "Last turn's new allies must part, or the later mover loses its forces",
        claims: [alliance.separate, q.ally-overlap],
      }
    - { says: 'Cards, spice and traitors may be hidden or told', claims: [secrecy.hidden], copy: base-rewrite }
    - {
        says: 'Hand size is open in Bidding, and may be hidden otherwise',
        claims: [secrecy.hidden, bidding.hand-count],
        copy: base-rewrite,
      }
    - {
        says: 'Unallied players may make deals, which are spoken aloud and bind',
        claims: [deal.binding],
        copy: base-rewrite,
      }
    - { says: Spice may be part of a deal, claims: [bribe.escrow], copy: base-rewrite }
    - {
        says: 'No deal may hand over cards, leaders, forces or powers, or break a rule',
        claims: [deal.limits],
        copy: base-rewrite,
      }
- source: base-rulebook
  page: '13'
  copy: base-rewrite
  passages:
    - { says: What the Advanced game adds, not-a-rule: A summary of the rules that follow. }
    - { says: 'A force has full strength with a spice, and half without', claims: [battle.support] }
    - { says: 'The spice is part of the plan, and goes to the bank, win or lose', claims: [battle.support-payment] }
    - { says: A winner by treachery keeps that spice, claims: [battle.support-traitor] }
    - { says: The wheel can show halves, claims: [battle.support, battle.dial] }
    - {
        says: The winner takes any losses that fit the dial and the spice,
        claims: [battle.support-losses, q.loss-choice],
      }
    - { says: 'Two blows a turn, each with its own pile', claims: [blow.double] }
    - { says: The first pile's Nexus comes before the second card, claims: [blow.double-nexus] }
    - {
        says: "Each occupant of a city takes two spice, and of Tuek's Sietch one",
        claims: [collection.stronghold-income],
      }
    - { says: Income from several strongholds adds up, claims: [collection.stronghold-income] }
- source: base-rulebook
  page: '15'
  unread: No copy places any text on this page.
- source: base-rulebook
  page: '20-21'
  copy: base-rewrite
  passages:
    - {
        says: 'Tips on strategy, general and by faction',
        not-a-rule: Advice. The copy has it between the sheets of pages 16-19 and the answers of page 22.,
      }
- source: base-rulebook
  page: '22'
  copy: base-rewrite
  passages:
    - { says: 'An explosion takes the spice, and the forces of bystanders', claims: [card.explosion] }
    - { says: A traitor stays one after revival, claims: [revival.still-traitor] }
    - { says: Captured leaders do not hold up the revival of the rest, claims: [revival.leader-captured] }
- source: base-rulebook
  page: '22-23'
  copy: base-rewrite
  passages:
    - { says: A shipment into a city gives ornithopters at once, claims: [movement.fresh-ornithopters] }
    - { says: Forces from several sectors of a territory may move as one, claims: [movement.gather] }
    - { says: Sectors do not restrict movement, claims: [movement.sectors] }
    - { says: A city under the storm still gives ornithopters, claims: [movement.ornithopters.under-storm] }
- source: base-rulebook
  page: '23'
  copy: base-rewrite
  passages:
    - { says: Factions that ally while sharing a territory part in that turn, claims: [q.ally-overlap] }
    - {
        says: 'A Cheap Hero stands in for a leader, and for no weapon or defense',
        claims: [card.cheap-hero, battle.card-slots],
      }
    - { says: A winner may play the same cards again in that phase, claims: [battle.winner-cards] }
    - {
        says: 'Forces in several sectors fight as one, if the storm permits',
        claims: [battle.required, q.split-forces],
      }
    - { says: A traitor need not be called, claims: [battle.traitor-call] }
    - { says: 'With no Guild, an unwon game goes to the Fremen', claims: [victory.fallback-fremen] }
    - { says: 'With neither, most strongholds wins, and ties are shared', claims: [victory.fallback-most, q.fallback] }
    - { says: The whole Spice deck is reshuffled, claims: [q.spice-reshuffle] }
