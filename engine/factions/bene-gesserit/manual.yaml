pack: bene-gesserit
actions:
  predict:
    when: At set-up, before traitors are dealt.
    fields: '`faction`, `turn`'
  voice:
    when: Before prescience and the plans, in their own or their ally's battle.
    fields: '`order` (`play` or `not-play`), `card` (a class)'
  accompany:
    when: After another faction ships from off the planet.
    fields: '`to` (`polar-sink`). Advanced: or a place in the territory shipped to.'
  place-first-force:
    when: 'Advanced: at set-up, after the Fremen.'
    fields: '`to`, a place'
  declare-battle:
    when: "Advanced: before the turn's first shipment, where they have advisors."
    fields: '`territory`'
  become-advisors:
    when: 'Advanced: when a faction other than their ally enters a territory that holds their fighters.'
  become-fighters:
    when: 'Advanced: after advisors move to an occupied territory where they had no forces.'
