pack: tleilaxu
actions:
  face-dancer:
    when: The Tleilaxu, after another faction wins a battle, with an unrevealed Face Dancer for its leader.
  replace-forces:
    when: The Tleilaxu, after a Face Dancer has sent forces home.
    fields: '`to`, a place; `forces` from reserves (0) and `forces@PLACE` from each stack on Arrakis (0)'
  swap-dancer:
    when: The Tleilaxu, once in the Mentat Pause.
    fields: '`leader`, an unrevealed Face Dancer'
  raise-limit:
    when: Tleilaxu, in Revival, once for each other faction, until a Karama holds the limits down.
    fields: '`target`'
  grant-discount:
    when: Tleilaxu, in Revival, once, for the ally.
  ask-leader:
    when: With the Tleilaxu seated, another faction with a dead leader that it cannot yet revive, or a dead ghola of its
      own.
    fields: '`leader`'
  name-price:
    when: Tleilaxu, when asked for a leader. To pass is to refuse.
    fields: '`spice`, 0 to 99'
  accept-price:
    when: The faction that asked, once a price is named.
  make-ghola:
    when: 'Advanced: Tleilaxu, in Revival, with fewer than five living leaders.'
    fields: '`leader`'
  make-unseen-ghola:
    when: "Advanced: as `make-ghola`, when the Harkonnen have killed another faction's leader unseen."
    fields: '`faction`'
  stop-revival:
    when: 'Advanced, special Karama: Tleilaxu, in Revival or against a revival just declared.'
    fields: '`target`'
