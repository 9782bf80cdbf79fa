- claim: discovery.module
  file: engine/modules/discoveries/spice-cards/territories.ts
  find: ExtraSpiceCards.add(...CARDS.map(idOf))
  replace: ExtraSpiceCards.add(...CARDS.slice(1).map(idOf))
