pack: discoveries
actions:
  vote-nexus:
    when: Each seat in storm order, after a blow whose only worm was the Great Maker.
    fields: '`nexus` (`true` or `false`)'
  ride-maker:
    when: The Fremen, after the Great Maker's vote or Nexus.
    fields: '`to`, and a group from reserves'
  reveal-discovery:
    when: In Spice Collection, a seat with forces in a face-down token's territory.
  stash-discard:
    when: A seat that the Treachery Card Stash has put over its hand limit.
    fields: '`card`'
  ornithopter-token:
    when: The token's holder, on a later turn, with a move left.
  enter-location:
    when: 'Discoveries: before the storm, a seat with forces round a location that was revealed on the turn before.'
    fields: '`from`, and a group'
  nudge-storm:
    when: The occupant of the Ecological Testing Station, after the storm's card window.
    fields: '`sectors`: the distance, less or plus 1'
