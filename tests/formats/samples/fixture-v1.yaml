version: 1
title: Nothing is shipped into the storm
claims: [storm.blocks]
position:
  seats: [emperor, atreides]
  phase: shipment
  storm: 10
  emperor: { forces: { 'imperial-basin:9': 2 } }
steps:
  - emperor: { ship: { to: arrakeen, forces: 1 } }
    refused: storm.blocks
  - emperor: { move: { from: 'imperial-basin:9', to: hole-in-the-rock, forces: 2 } }
    expect: { emperor: { forces: { hole-in-the-rock: 2 } } }
