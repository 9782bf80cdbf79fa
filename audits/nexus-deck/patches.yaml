- claim: nexus-card.module
  file: engine/modules/nexus-cards/pack.ts
  find: '...joinGroups( nexusDeck,'
  replace: '...joinGroups( { parts: nexusDeck.parts.slice(0, 6), advanced: nexusDeck.parts.slice(6) },'
- claim: nexus-card.deck
  file: engine/modules/nexus-cards/deck/draw.ts
  find: return deck.shift() as NexusCard;
  replace: return deck.splice(deck.findIndex((card) => game.rules.seats.includes(card)), 1)[0];
- claim: nexus-card.secret
  file: engine/modules/nexus-cards/deck/draw.ts
  find: game.tellOnly([seat], seat, nexusDeckEvents.cardSeen(
  replace: game.tell(seat, nexusDeckEvents.cardSeen(
- claim: nexus-card.who-draws
  file: engine/modules/nexus-cards/deck/draw.ts
  find: allyOf(scene, seat) === null,
  replace: allyOf(scene, seat) !== seat,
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
