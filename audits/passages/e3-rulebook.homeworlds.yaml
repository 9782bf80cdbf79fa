- source: e3-rulebook
  page: '4'
  copy: dunezone
  passages:
    - { says: 'Homeworlds are an option of their own, with any factions', claims: [homeworld.module] }
    - {
        says: 'Thirteen cards and discs: two for the Advanced Emperor, one for each other faction',
        claims: [homeworld.module, homeworld.emperor-basic],
      }
- source: e3-rulebook
  page: '9'
  copy: dunezone
  passages:
    - { says: "Reserves stand on the faction's own disc", claims: [homeworld.reserves] }
    - { says: 'A world is high from its printed threshold, and low below it', claims: [homeworld.threshold] }
    - { says: The face follows the count as it changes, claims: [homeworld.threshold-live] }
    - {
        says: "Forces on another's world as a turn starts or ends make an occupier",
        claims: [homeworld.occupier-boundary],
        departs: 'The designer later answered that an invader must beat the native or be alone. That is the default, and the page is played by the printed reading of q.occupation.',
      }
    - { says: Being alone there makes one at once, claims: [homeworld.occupier-alone] }
- source: e3-rulebook
  page: '9-10'
  copy: dunezone
  passages:
    - { says: A low world gives one more free revival, claims: [homeworld.low-revival] }
    - {
        says: 'And one more spice of Charity, from the bank, when Charity is collected',
        claims: [homeworld.low-charity],
      }
    - { says: "Tupile's high face is the penalty, and its low face the advantage", claims: [tupile.high, tupile.low] }
    - { says: The low penalty holds while a world is occupied, claims: [homeworld.occupied-low] }
    - {
        says: "Revived forces return to the faction's own world",
        claims: [deploy.native-deposit],
        copy: qd-homeworld-rules,
      }
- source: e3-rulebook
  page: '10'
  copy: dunezone
  passages:
    - { says: Salusa Secundus gives neither low bonus, claims: [homeworld.low-revival, homeworld.low-charity] }
    - { says: Karama cancels no Homeworld advantage or penalty, claims: [homeworld.karama] }
    - { says: Homeworlds are not territories, claims: [homeworld.not-territory] }
    - { says: "A faction's shipment may go from one world to another's", claims: [homeworld.invade] }
    - { says: 'At one spice a force, and half for the Guild', claims: [homeworld.invade-cost] }
    - {
        says: 'Only the Guild ships from Arrakis to a world, unless its card lets another',
        claims: [homeworld.from-dune],
      }
    - { says: Others add to their own world only by revival, claims: [homeworld.own-world] }
    - { says: "Allies may not ship to or occupy each other's worlds", claims: [homeworld.not-ally] }
    - { says: "No alliance with a faction that has forces on one's world", claims: [homeworld.no-alliance] }
    - { says: 'No advisors are sent to a world, or flipped on a foreign one', claims: [homeworld.no-advisors] }
    - {
        says: "The occupier's income comes from the bank in Spice Collection, in Basic too",
        claims: [homeworld.occupied-income],
      }
    - { says: It may be shared with an ally at once, claims: [homeworld.occupied-share] }
    - {
        says: "Invaders fight the native's reserves as in any battle",
        claims: [homeworld.battle],
        copy: qd-homeworld-rules,
      }
    - { says: "The native adds its card's battle figure", claims: [homeworld.battle-bonus] }
    - { says: Only the native calls a traitor there, claims: [homeworld.traitors] }
    - { says: Or reveals a Face Dancer, claims: [homeworld.face-dancers] }
    - {
        says: 'An explosion costs the native only its battle figure, whatever it dialed',
        claims: [homeworld.explosion, q.homeworld-explosion],
      }
    - { says: 'Both sides still lose, and the leaders and invaders die', claims: [homeworld.explosion-others] }
    - {
        says: An example has a high Caladan lose three,
        claims: [q.caladan-bonus],
        departs: 'The card says 2, and the rule defers to the card. The example is played by the other reading of q.caladan-bonus.',
      }
    - { says: In Basic the Emperor has only Kaitain, claims: [homeworld.emperor-basic] }
    - {
        says: 'Sardaukar start on and revive to Salusa Secundus, other forces to Kaitain',
        claims: [homeworld.emperor-split, deploy.native-deposit],
      }
    - { says: One shipment may draw on both, claims: [homeworld.emperor-shipment] }
    - { says: "The Emperor's move may shift forces between them", claims: [homeworld.emperor-transfer] }
- source: e3-rulebook
  page: '15'
  copy: dunezone
  passages:
    - { says: A shipment to a world activates Heighliners, claims: [homeworld.heighliners] }
    - {
        says: "Of five spice paid for a card, the Emperor gets three and Kaitain's occupier two, even as the buyer",
        claims: [kaitain.occupied-own-bid],
        copy: qd-homeworld-rules,
      }
    - { says: 'Giedi Prime pays two spice a phase, not two for each place', claims: [giedi-prime.high-once] }
- source: e3-rulebook
  page: '15-16'
  copy: qd-homeworld-rules
  passages:
    - {
        says: 'In Basic the Fremen use starred forces for their card, at ordinary strength',
        claims: [homeworld.fremen-basic],
      }
