- source: faq-nov
  page: '1'
  copy: faq-copies
  passages:
    - { says: The designers' note on their intent, not-a-rule: A preface. }
    - { says: Bribery belongs to the Advanced game, claims: [q.bribes] }
    - {
        says: "Only forces in the spice's own sector collect, whatever the quick-start guide shows",
        claims: [collection.sector],
      }
    - {
        says: Two factions in a stronghold under the storm do not fight,
        claims: [q.battle-under-storm, battle.storm-divides],
      }
    - { says: That stronghold counts for neither's victory, claims: [victory.contested] }
    - { says: Sides that reach their targets together share the win, claims: [q.simultaneous-win], copy: dunezone }
    - {
        says: 'They may agree to play another turn instead, for a higher target if they like',
        claims: [q.simultaneous-win],
        copy: dunezone,
        departs: The game ends at the check. No vote to play on is offered.,
      }
    - { says: The storm's cards are played once its distance is known, claims: [storm.card-window], copy: dunezone }
- source: faq-nov
  page: '2'
  copy: dunezone
  passages:
    - { says: A change of sector within a territory uses the move, claims: [movement.reposition] }
    - { says: 'A player may pass through an ally, or ship in and move out', claims: [alliance.transit] }
    - {
        says: 'A stronghold with two other factions stays closed, though one is an ally',
        claims: [movement.stronghold-limit],
      }
    - { says: "An ally's help goes to the seller, and never beyond the price", claims: [alliance.pay] }
    - { says: 'One starred force revives a turn, by whatever means', claims: [faction.starred-revival-cap] }
- source: faq-nov
  page: '2, 5'
  copy: dunezone
  passages:
    - { says: An ally may not pay for battle support or revival, claims: [alliance.no-other-pay] }
- source: faq-nov
  page: '2-3'
  copy: dunezone
  passages:
    - {
        says: "A Traitor card is kept when shown, and holds after the leader's revival",
        claims: [revival.still-traitor],
      }
- source: faq-nov
  page: '1, 3, 9'
  copy: dunezone
  passages:
    - { says: 'An impossible term of a deal lapses, and all parties may cancel one', claims: [deal.void] }
- source: faq-nov
  page: '8'
  copy: dunezone
  passages:
    - {
        says: 'A winner may keep played cards, unless the card says otherwise',
        claims: [battle.winner-cards, card.cheap-hero-discard],
      }
- source: faq-nov
  page: '9'
  copy: dunezone
  passages:
    - {
        says: Bribe spice waits before the shield until a Mentat Pause begins,
        claims: [bribe.escrow, q.bribes.pause, mentat.steps],
      }
    - { says: Players may keep private notes, claims: [secrecy.notes] }
- source: faq-nov
  page: '2-6, 9'
  unread: No copy gives these pages question by question. An answer that the paraphrase leaves out is not listed.
