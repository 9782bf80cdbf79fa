pack: choam
actions:
  back-ally:
    when: 'Advanced: CHOAM, before its ally plans a battle.'
    fields: '`spice`, the most that it will pay'
  audit:
    when: 'Advanced: CHOAM, after a battle led by the Auditor.'
  buy-off-audit:
    when: 'Advanced: the seat about to be audited.'
  sell:
    when: CHOAM, in its market at the end of any phase.
    fields: '`card` (Worthless, or one held twice)'
  trade:
    when: CHOAM with an ally, in its market, until a trade has been agreed that turn.
    fields: '`card`'
  trade-back:
    when: CHOAM's ally, offered a trade; `pass` turns it down.
    fields: '`card`'
  trade-agree:
    when: CHOAM, once its ally has named a card; `pass` turns it down.
  inflation:
    when: CHOAM, as a Mentat Pause opens, until the token has been placed.
    fields: '`face` (`double`, `cancel`)'
  baliset:
    when: CHOAM, on anybody's turn to move, or in answer to a move into a territory that it occupies.
    fields: '`target`, `territory`'
  jubba-cloak:
    when: CHOAM, when the storm is about to kill its forces.
    fields: '`territory`'
  kull-wahad:
    when: CHOAM, as another seat declares a Karama.
  kulon:
    when: CHOAM, on its turn to ship and move.
  trip-to-gamont:
    when: CHOAM, in the Mentat Pause or its market.
    fields: '`target`, `from`; `elite` (yes or no) where both kinds are there'
  karama-cash:
    when: CHOAM, Advanced, any time after set-up, once a game.
    fields: A count for each card in hand, named by its id
  la-la-la:
    when: CHOAM, holding the card, in Revival or against a free revival just declared.
    fields: '`target`'
