- claim: nexus-card.deck
  file: engine/modules/nexus-cards/deck/draw.ts
  find: return deck.shift() as NexusCard;
  replace: return deck.splice(deck.findIndex((card) => game.rules.seats.includes(card)), 1)[0];
- claim: nexus-card.not-treachery
  file: engine/modules/nexus-cards/deck/draw.ts
  find: allyOf(scene, seat) === null,
  replace: allyOf(scene, seat) === null && scene.own(seat).hand.length < 4,
- claim: q.nexus-karama
  file: engine/modules/nexus-cards/deck/play.ts
  find: discardHeld(game, seat);
  replace: >-
    discardHeld(game, seat);
    game.push({ kind: 'attempt', firstStep: 'window' }, { waiting: [...game.rules.seats],
    uses: [{ power: 'harkonnen.bonus-card', owner: seat, intent: 'play it', data: null, cancelled: false }] });
