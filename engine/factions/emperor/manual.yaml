pack: emperor
actions:
  gift:
    when: Any time, to the ally.
    fields: '`spice`'
  fund-revival:
    when: In Revival, for up to 3 more of the ally's forces.
    fields: A group
  karama-revive:
    when: 'Advanced, special Karama: in Revival.'
    fields: '`leader` (`none`); without one, a group of up to 3'
