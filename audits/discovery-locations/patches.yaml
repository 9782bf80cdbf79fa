- claim: discovery.location-movement
  file: engine/board/routes.ts
  find: if (at === gate) beyond.push(place);
  replace: if (at === gate) frontier.push(place);
- claim: discovery.location-movement
  file: engine/board/routes.ts
  find: else if (at === place) beyond.push(gate);
  replace: else if (at === place) frontier.push(gate);
- claim: discovery.location-shelter
  file: engine/board/hazards.ts
  find: places.includes(at)
  replace: "places.includes(at === 'cistern' ? 'gara-kulon' : at)"
- claim: discovery.only-jacurutu-counts
  file: engine/board/places.ts
  find: .filter(isStronghold)
  replace: .filter(() => true)
- claim: discovery.only-jacurutu-counts
  file: engine/board/places.ts
  find: .filter(isStronghold)
  replace: .filter(() => false)
- claim: discovery.testing-station-weather
  file: engine/modules/discoveries/locations/testing-station.ts
  find: if (seat && !steered)
  replace: if (seat)
