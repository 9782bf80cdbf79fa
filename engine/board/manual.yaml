pack: board
actions:
  pass:
    when: An awaited seat, in a window or an auction. It also ends a turn of shipment and movement.
  losses:
    when: A seat whose losses could fall in more than one way.
    fields: '`elite`, `forces`; across sectors, `forces@SECTOR` and `elite@SECTOR`'
  aid:
    when: A seat with an ally and spice, any time in Bidding or Shipment and Movement.
    fields: '`spice`'
  accept-alliance:
    when: The entrant to whom Ecaz or Moritani has offered an alliance.
    fields: '`accept`: true or false'
