pack: richese
actions:
  stone-burner:
    when: After the reveal, the side whose weapon is or copies the Stone Burner.
    fields: '`kill`: `true` or `false`'
  portable-snooper:
    when: After the reveal, a side with room for a defense, when Richese is in the game.
  residual-poison:
    when: Each side before leaders are chosen, when Richese is in the game.
  cache-position:
    when: Richese, before the row is dealt.
    fields: '`when`: `first` or `last`'
  cache-card:
    when: Richese, or the occupier of its world, when the cache auction is due.
    fields: '`card`'
  cache-method:
    when: Richese, once that card is shown.
    fields: '`method`: `once-around` or `silent`; for Once Around, `direction`: `right` or `left`'
  cache-unsold:
    when: Richese with room in hand, if nobody bid for that card.
    fields: '`fate`: `take` or `remove`'
  silent-bid:
    when: Every seat that may bid in a Silent auction, in secret.
    fields: '`spice`, from 0'
  black-market:
    when: 'Advanced: Richese with a card in hand, as Bidding opens.'
    fields: '`card`, `method` (also `normal`), `direction` as above, `pitch` (none)'
  gift-card:
    when: Richese with an ally and a Richese card in hand, any time.
    fields: '`card`'
  karama-cache:
    when: 'Advanced: Richese with a Karama and 3 spice, once a game, any time after set-up.'
    fields: '`card`'
  ship-no-field:
    when: Richese, as its shipment, with no No-Field on the board.
    fields: '`token` (0, 3 or 5), `to`, `aid`. With the Richese world high: `forces` (0)'
  reveal-no-field:
    when: Richese, any time before the Battle phase, unless its own shipment, move or losses are being resolved.
  lend-no-field:
    when: Richese, any time in Revival or Shipment and Movement until its ally's turn is over.
    fields: '`token`; `none` withdraws the offer'
  ship-lent-no-field:
    when: The ally of Richese, as its shipment, once offered a token.
    fields: '`to`, `elite` (the fewest), `aid`'
  distrans:
    when: Any time, except from a card's first bid or pass until it is sold. A full hand sends the card back, and
      Distrans is kept.
    fields: '`card`, `to`'
  nullentropy-box:
    when: Any time, for 2 spice, with something in the discards.
  semuta-drug:
    when: After another seat's discard, until its holder next acts or a later action discards.
  take-discard:
    when: The player of the Nullentropy Box or Semuta Drug, with more than one card on offer.
    fields: '`card`'
  ornithopter:
    when: The seat whose turn it is, while it has a move left.
    fields: '`for`: `range` or `groups`'
  juice-of-sapho:
    when: A seat that has yet to bid in an auction, to ship and move, or to fight; or a defender, until the battle is
      decided. On its own turn to ship, only `last`.
    fields: '`to`: `first`, `last` or `aggressor`'
