pack: ix-cards
actions:
  poison-tooth:
    when: After the reveal, the side whose weapon is or copies the Poison Tooth.
    fields: '`use`: `true` or `false`'
  amal:
    when: Its holder, as any phase starts.
  thumper:
    when: Its holder, as the Spice Blow starts, from turn 2.
  harvester:
    when: Its holder, just after a territory card is turned.
