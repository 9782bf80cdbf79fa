# The front matter of the book, Ecaz, Duke Vidal and the three Treachery cards.
# Where Dune Zone gives several pages for a section, the page is the one that Quintine/Dune reports.
- { source: e3-rulebook, page: '1', unread: The front cover. No copy gives its words. }
- { source: e3-rulebook, page: '2', unread: No copy cites this page or says what is on it. }

- source: e3-rulebook
  page: '3'
  copy: dunezone
  passages:
    - { says: The five Ecaz leaders and their strengths, claims: [ecaz.leaders] }
    - { says: Duke Vidal is a further Ecaz disc of strength 6, claims: [ecaz.leaders, duke.one-disc] }
    - { says: No Traitor card names the Duke, claims: [duke.no-traitor] }

- source: e3-rulebook
  page: '4'
  copy: dunezone
  passages:
    - { says: The contents of the two faction sets, not-a-rule: A list of what is in the box. }
    - { says: There are eleven Ambassadors, claims: [ambassador.inventory] }
    - { says: The new Traitor cards are used only for factions in play, claims: [setup.traitor-deal] }
    - {
        says: 'An unarmed Ecaz may spend a Karama, once, to add the gap between the leaders',
        claims: [ecaz.special-karama],
      }

- source: e3-rulebook
  page: '4, 14'
  copy: dunezone
  passages:
    - { says: 'Twelve factions to choose from, but still six players at most', claims: [setup.players] }
    - {
        says: Each of the four variants is chosen on its own,
        claims: [ecaz-cards.module, homeworld.module, discovery.module, nexus-card.module],
      }

- source: e3-rulebook
  page: '6'
  copy: dunezone
  passages:
    - {
        says: 'Moritani gain the Duke as Movement ends, for two battles that do not involve Ecaz',
        claims: [duke.moritani-acquisition],
      }
    - { says: They cannot gain him from the Tanks, claims: [duke.moritani-not-dead] }
    - { says: They take him from whoever has him, claims: [duke.moritani-takes], copy: qd-duke-vidal-rules }
    - { says: 'They set him aside as the turn ends, unless he is dead or captured', claims: [duke.tenure.moritani] }

- source: e3-rulebook
  page: '7'
  copy: dunezone
  passages:
    - { says: Six forces start in Imperial Basin and fourteen in reserves, claims: [ecaz.start-forces] }
    - { says: Ecaz starts with twelve spice, claims: [ecaz.start-spice] }
    - { says: Two forces revive free, claims: [ecaz.free-revival] }
    - { says: The first supply is the Ecaz token and five drawn at random, claims: [ambassador.setup] }
    - { says: Ambassadors are placed as Revival ends, claims: [ambassador.placement-time] }
    - { says: The site is a stronghold clear of storm and of other Ambassadors, claims: [ambassador.placement-site] }
    - { says: Each placement in a turn costs one more than the last, claims: [ambassador.placement-cost] }
    - { says: Ecaz may trigger a token when another faction enters, claims: [ambassador.trigger] }
    - { says: The ally triggers none, claims: [ambassador.excludes-ally] }
    - { says: Advisors trigger none, claims: [ambassador.excludes-advisors] }
    - { says: A faction does not trigger its namesake, claims: [ambassador.excludes-matching] }
    - { says: A triggered token is set aside, claims: [ambassador.set-aside] }
    - { says: Five new tokens come once all five have been triggered, claims: [ambassador.cohort-refresh] }
    - { says: Used tokens rejoin the pool for that draw, claims: [ambassador.cohort-pool] }
    - { says: Storm and explosions send a token back to supply, claims: [ambassador.destruction] }
    - { says: The Ecaz token gives the Duke or an alliance, claims: [ambassador.ecaz-choice, duke.direct-self] }
    - { says: 'It cannot give a Duke who is dead, captured or a ghola', claims: [duke.availability] }
    - { says: Its alliance needs two unallied factions, claims: [ambassador.alliance-unallied] }
    - { says: The alliance is made if the entrant agrees, claims: [ambassador.alliance-accept] }
    - { says: Ecaz may then lend its new ally the Duke for the turn, claims: [duke.loan-basic] }
    - { says: The Ecaz token returns to supply, claims: [duke.token-returns] }
    - { says: The Atreides token shows the entrant's hand, claims: [ambassador.atreides] }
    - { says: The Bene Gesserit token copies one that was not in the supply, claims: [ambassador.bg] }
    - { says: The Bene Gesserit token then leaves the game, claims: [ambassador.bg-removed] }

- source: e3-rulebook
  page: '8'
  copy: dunezone
  passages:
    - { says: The CHOAM token sells cards for three spice each, claims: [ambassador.choam] }
    - { says: The Emperor token pays five spice, claims: [ambassador.emperor] }
    - {
        says: 'The Fremen token moves a group anywhere, within storm and occupancy limits',
        claims: [ambassador.fremen],
      }
    - { says: The Harkonnen token shows a random traitor of the entrant's, claims: [ambassador.harkonnen] }
    - { says: The Ixian token replaces a card, claims: [ambassador.ixian] }
    - { says: 'The Richese token buys the top card for three spice, given room', claims: [ambassador.richese] }
    - { says: 'The Guild token lands up to four reserves free, outside the storm', claims: [ambassador.guild] }
    - { says: The Tleilaxu token revives a leader or up to four forces free, claims: [ambassador.tleilaxu] }
    - { says: Ecaz may give a token's benefit to its ally, claims: [ambassador.ally-benefit] }
    - { says: Ecaz and its ally may share a territory, claims: [occupy.coexist] }
    - { says: They count there as one faction, claims: [occupy.one-faction] }
    - {
        says: 'They split desert spice by agreement, or evenly with the odd one to the ally',
        claims: [ecaz.shared-collection],
      }
    - { says: Ecaz picks which of them fights, claims: [occupy.lead] }
    - { says: The ally's forces are the ones dialed, claims: [occupy.ally-dials] }
    - { says: "Half of Ecaz's forces, rounded up, add to the dial", claims: [occupy.contribution, q.occupy-rounding] }
    - { says: 'After a win Ecaz keeps half, rounded down, and loses the rest', claims: [occupy.win-losses] }
    - { says: A shared stronghold counts once, claims: [occupy.control.counts-once] }
    - { says: Ecaz controls it, claims: [occupy.control] }
    - { says: Three strongholds win if both allies are in each, claims: [occupy.victory] }
    - { says: Ecaz may revive the Duke for five spice without waiting, claims: [duke.revival-cost] }
    - { says: One random Ecaz Traitor card is shown and kept out of the deck, claims: [ecaz.loyalty] }
    - { says: Each ally draws the full income of a shared stronghold, claims: [ecaz.shared-collection.stronghold] }

- source: e3-rulebook
  page: '8-9'
  copy: dunezone
  passages:
    - { says: "Five dead leaders, the Duke among them, open Ecaz's leader revival", claims: [ecaz.leader-revival] }

- source: e3-rulebook
  page: '8, 15'
  copy: dunezone
  passages:
    - { says: Ecaz's half needs no spice, claims: [occupy.contribution-free] }

- source: e3-rulebook
  page: '9'
  copy: dunezone
  passages:
    - { says: Ecaz keeps the Duke until he fights or Moritani take him, claims: [duke.tenure, q.duke-battle-use] }
    - { says: Moritani's two battles must be in strongholds, claims: [duke.moritani-acquisition] }
    - { says: Moritani have him for one battle, claims: [duke.moritani-one-battle, q.duke-battle-use] }
    - { says: They can earn him again on a later turn, claims: [duke.moritani-one-battle], copy: qd-duke-vidal-rules }
    - { says: 'Nobody but Ecaz revives him, even by a Ghola card', claims: [duke.availability.revival, q.duke-ghola] }

- source: e3-rulebook
  page: '10'
  copy: dunezone
  passages:
    - { says: Occupy does not reach a Homeworld, claims: [occupy.not-homeworlds] }

- source: e3-rulebook
  page: '11'
  copy: dunezone
  passages:
    - { says: One of each of the three cards may join the Treachery deck, claims: [ecaz-cards.module] }
    - { says: Each is discarded once used, claims: [ecaz-cards.discard] }
    - { says: The two battle cards take a slot but are neither weapon nor defense, claims: [ecaz-cards.slot] }
    - { says: Prescience is told that the slot holds none, claims: [ecaz-cards.prescience] }
    - { says: Recruits doubles the current free revival for the turn, claims: [recruits.double] }
    - { says: It makes the limit seven for the turn, claims: [recruits.limit] }

- source: e3-rulebook
  page: '15'
  copy: dunezone
  passages:
    - { says: An Ambassador interrupts the entrant's turn, claims: [ambassador.interrupts] }
    - {
        says: "The Guild token's forces come as a shipment, before the entrant moves",
        claims: [ambassador.guild-is-shipment],
        copy: qd-guild-ambassador-rules,
      }
    - { says: A copied effect works on the faction that it is named for, claims: [ambassador.bg-copy-matching] }
    - says: A worked joint battle, in which five Ecaz forces lose two
      claims: [q.occupy-rounding]
      departs: The example contradicts the rule on page 8, which the engine follows. The ruling occupy-rounding plays either printing of it.
    - { says: A Fremen ally dials Fedaykin and needs no spice, claims: [occupy.fremen-ally] }
    - {
        says: Sharing Arrakeen gives both allies ornithopters and the higher collection rate,
        claims: [occupy.city-benefits],
      }
    - { says: The allies cannot pool Tech Tokens into a stronghold, claims: [occupy.tech-tokens] }
    - {
        says: Ecaz beside its Fremen ally in Sietch Tabr leaves their special victory intact,
        claims: [occupy.fremen-victory],
      }
    - {
        says: Allied Bene Gesserit keep accompaniment and Intrusion,
        claims: [occupy.bg-ally-powers],
        copy: qd-guild-ambassador-rules,
      }

- source: e3-rulebook
  page: '16'
  copy: dunezone
  passages:
    - { says: "Recruits doubles a low world's bonus too, up to seven", claims: [recruits.cap] }
    - { says: In a joint battle Harass & Withdraw takes only its player's forces, claims: [harass.occupy] }
    - { says: Karama stops the placing of Ambassadors for the turn, claims: [cancel.ecaz-denial] }
    - { says: Karama before plans leaves the lead to dial its own forces, claims: [occupy.karama] }
    - { says: It does not touch the win with three strongholds, claims: [occupy.karama-scope] }
    - { says: Karama does nothing to Loyalty, claims: [ecaz.loyalty-karama] }
    - {
        says: "Karama stops Ecaz's income from a shared stronghold, but not its ally's",
        claims: [ecaz.stronghold-income-karama],
      }
    - { says: Karama stops one placing or moving of a Terror token, claims: [cancel.moritani-denial] }
    - { says: 'Karama stops Moritani gaining the Duke, but cannot take him back', claims: [cancel.duke-denial] }
