pack: ixians
actions:
  starting-card:
    when: Ixians, at set-up.
    fields: '`card`, of those shown'
  return-card:
    when: Ixians, or the occupier of Ix, once the row is dealt.
    fields: '`card`, `to`: `top` or `bottom`'
  technology:
    when: 'Advanced: Ixians, before a card from the deck is offered, once a phase.'
    fields: '`card`'
  replace-purchase:
    when: The Ixian ally, just after buying a face-down card.
  place-stronghold:
    when: The Ixians, after the first storm.
    fields: '`to`, a place that is no stronghold'
  move-stronghold:
    when: The Ixians with a force inside, as each later Storm phase opens.
    fields: '`to`; `via` and `next`, each a place on the way or `direct`, by default a shortest way; `collect`, where
      there is spice on it'
  karama-stronghold:
    when: The Ixians, once in an Advanced game, in their own turn of shipment and movement.
    fields: '`to`, `via` and `collect`, as for `move-stronghold`'
  substitute:
    when: The Ixians, after a victory that cost Cyborgs and left Suboids.
    fields: '`cyborgs`; across sectors, the Suboids given up as `forces@SECTOR`'
