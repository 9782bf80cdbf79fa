const staged = (title, position) => ({
  title,
  claims: ['game.phases'],
  modes: ['advanced'],
  position,
  steps: [{ hold: true }],
});

/** The Guild opens, and the Fremen's hand is full. */
export const AUCTION = staged('An auction', {
  seats: ['guild', 'fremen', 'emperor', 'harkonnen'],
  phase: 'bidding',
  guild: { spice: 9, hand: ['karama', 'hajr', 'tleilaxu-ghola'] },
  fremen: { hand: ['shield', 'snooper', 'kulon', 'baliset'] },
});

export const REVIVAL = staged('Revival', {
  seats: ['harkonnen', 'emperor'],
  phase: 'revival',
  harkonnen: {
    spice: 7,
    tanks: 5,
    dead: ['feyd-rautha', 'beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'],
  },
});

export const NEXUS = staged('A Nexus', {
  seats: ['emperor', 'guild', 'harkonnen'],
  phase: 'spice-blow',
  'last-blows': ['broken-land', 'old-gap'],
  'spice-deck': ['shai-hulud', 'red-chasm', 'south-mesa'],
  turn: 3,
});

export const PEEK = staged('Atreides are about to look', {
  seats: ['guild', 'atreides', 'emperor'],
  phase: 'bidding',
  guild: { hand: ['karama', 'truthtrance'] },
});

/** No leader is cheap enough, so that form has no legal value. */
export const PENNILESS = staged('No spice', {
  ...REVIVAL.position,
  harkonnen: { ...REVIVAL.position.harkonnen, spice: 0 },
});
