pack: fremen
actions:
  shield-ally:
    when: When a worm threatens the ally's forces.
  ride:
    when: After the Nexus, from a territory where a worm appeared.
    fields: '`from` and `to`, both places, and a group'
  grant-revival:
    when: In Revival, once, for the ally.
  place-worm:
    when: "Advanced: for each worm after a blow's first."
    fields: '`territory`, of sand'
  karama-worm:
    when: 'Advanced, special Karama: after the spice blows, from turn 2.'
    fields: '`territory`, of sand'
