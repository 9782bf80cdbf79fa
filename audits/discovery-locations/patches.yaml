- claim: discovery.location-movement
  file: engine/board/routes.ts
  find: distances.set(at, distance);
  replace: 'distances.set(at, distance); for (const { place, gate } of annexes) if (at === gate) frontier.push(numberOf(place));'
- claim: discovery.location-movement
  file: engine/board/routes.ts
  find: beyond.push(numberOf(next));
  replace: '(at === annex.place ? frontier : beyond).push(numberOf(next));'
- claim: discovery.testing-station-weather
  file: engine/modules/discoveries/locations/testing-station.ts
  find: if (steered || order.in(game) === 'same-window') return;
  replace: if (order.in(game) === 'same-window') return;
- claim: discovery.testing-station-weather
  file: engine/modules/discoveries/locations/testing-station.ts
  find: '!storm || storm.steered ||'
  replace: '!storm ||'
