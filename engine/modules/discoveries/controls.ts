import { controlsFor, namedOptions, seatChoice, type PackControls } from '../../board/controls.ts';
import { LOCATIONS, SITE_TYPES, TOKENS } from './catalog.ts';
import { buriedFaces, fits, keptOrnithopter, locations, newLocations, seenFaces, spentTokens } from './state.ts';

const SITES = Object.keys(SITE_TYPES);

export const controls: PackControls = {
  title: 'Discoveries',
  hint: 'Lay a token face down on one of the six sites, or say where a location has been revealed. A revealed location joins the Place menu, to take forces.',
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
        label: `${rules.name(id)} lies in`,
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
    controlsFor(seenFaces, ({ rules, hidden, value }) => {
      const faces = buriedFaces.get(hidden);
      return [
        {
          label: 'Discoveries looked at',
          rare: true,
          list: namedOptions(rules, Object.keys(faces)),
          listed: Object.keys(value),
          listEdits: (sites) => SITES.map((at) => [[at], sites.includes(at) ? (faces[at] ?? value[at]) : undefined]),
        },
      ];
    }),
    controlsFor(spentTokens, ({ rules }) => [
      { label: 'Out of the game', list: namedOptions(rules, Object.values(TOKENS).flat()) },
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
