pack: leader-skills
about: 'A `plan` led by the Spice Banker has one more field after `support`: `stake` (0), up to 3 spice.'
actions:
  divert-payment:
    when: The Bureaucrat, once in a phase, when one other seat pays another 5 or more.
  converge:
    when: The Planetologist, in place of a move.
    fields: '`to`, `from`, `forces`, `elite`; then the second group as `second-from`, `second-forces`, `second-elite`'
  glean:
    when: The Sandmaster, after a move that could have passed spice.
    fields: true or false for each pile, named by its piece; left out, true where one route allows it
  copy-defense:
    when: The Diplomat's side, after the reveal, with a Worthless card and no defense.
    fields: '`card`'
  retreat:
    when: A side whose Diplomat fought, lost and lives.
    fields: '`to`, `forces`, `elite`'
  save-force:
    when: A winner with a Suk Graduate, having lost both kinds of force.
    fields: '`kind`: `normal` or `elite`'
  save-forces:
    when: A winner whose Suk Graduate fought.
    fields: '`forces`, `elite`; where there is a choice, `stays` (`normal` or `elite`) and `at`'
  pick-pile:
    when: A Smuggler or Sandmaster who fought where several sectors hold spice.
    fields: '`at`'
  decipher:
    when: A winner whose Rihani Decipherer fought.
  swap-traitor:
    when: The same, having drawn.
    fields: '`keep`, `give`'
  assign-skill:
    when: Every seat, in secret, at set-up.
    fields: '`skill`, one of the two drawn; `leader`'
  skill-posture:
    when: Before a battle, each side whose own skilled leader is free to fight it.
    fields: '`posture`: `shown` or `hidden`'
  draw-skills:
    when: A seat with no skill, on reviving one of its own five leaders.
  keep-skill:
    when: The same seat, after that draw.
    fields: '`skill`'
  mentat-ask:
    when: A side with the Mentat, before it shows or hides that leader.
    fields: '`weapon`'
  mentat-show:
    when: The opponent that the Mentat has asked.
    fields: '`card`; `none` from an empty hand'
