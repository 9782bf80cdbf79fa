import { controlsFor, namedOptions, seatChoice, type PackControls } from '../../board/controls.ts';
import { CARD_STASH, LOCATIONS, ORNITHOPTER, SITE_TYPES, SPICE_STASH, TOKENS } from './catalog.ts';
import { buriedFaces, fits, keptOrnithopter, locations, newLocations, spentTokens } from './state.ts';

const SITES = Object.keys(SITE_TYPES);

export const controls: PackControls = {
  title: 'Discoveries',
  slices: [
    controlsFor(buriedFaces, ({ rules }) =>
      SITES.map((at) => ({
        label: 'Face-down Discovery',
        path: [at],
        at,
        none: 'None',
        choice: namedOptions(rules, TOKENS[SITE_TYPES[at]]),
      })),
    ),
    controlsFor(locations, ({ rules }) =>
      LOCATIONS.map((id) => ({
        label: rules.name(id),
        path: [id],
        none: 'Not revealed',
        choice: namedOptions(
          rules,
          SITES.filter((at) => fits(id, at)),
        ),
      })),
    ),
    controlsFor(newLocations, ({ rules, table }) => [
      { label: 'Revealed since the storm', list: namedOptions(rules, Object.keys(locations.get(table))) },
    ]),
    controlsFor(spentTokens, ({ rules }) => [
      { label: 'Spent', list: namedOptions(rules, [CARD_STASH, SPICE_STASH, ORNITHOPTER]) },
    ]),
    controlsFor(keptOrnithopter, ({ rules, table, value }) => [
      {
        ...seatChoice(rules, 'Ornithopter kept by', ['holder']),
        edits: (holder) => [[[], holder && { holder, found: value?.found ?? 1 }]],
      },
      ...(value ? [{ label: 'found on turn', path: ['found'], count: { min: 1, max: table.turn } }] : []),
    ]),
  ],
};
