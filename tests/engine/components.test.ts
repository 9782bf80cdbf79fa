import { describe, expect, test } from 'vitest';
import {
  allForces,
  createGame,
  engine,
  Factions,
  piece,
  PIECES,
  PLAYER_CIRCLES,
  SPICE_CARDS,
  STORM_START,
  STRONGHOLDS,
  TERRITORIES,
  territory,
  traitorCards,
  treacheryCards,
  WORM,
} from '../../engine/internal.ts';
import { ANNEX_IDS, liesIn, WORLD_IDS } from '../../engine/board/index.ts';

const SHEETS = {
  atreides: {
    spice: 10,
    forces: { arrakeen: 10 },
    freeRevivals: 2,
    starred: 0,
    leaders: 'Thufir Hawat 5, Lady Jessica 5, Gurney Halleck 4, Duncan Idaho 2, Dr. Wellington Yueh 1',
  },
  'bene-gesserit': {
    spice: 5,
    forces: { 'polar-sink': 1 },
    freeRevivals: 1,
    starred: 0,
    leaders: 'Alia 5, Margot Lady Fenring 5, Mother Ramallo 5, Princess Irulan 5, Wanna Yueh 5',
  },
  emperor: {
    spice: 10,
    forces: {},
    freeRevivals: 1,
    starred: 5,
    leaders: 'Hasimir Fenring 6, Captain Aramsham 5, Caid 3, Burseg 3, Bashar 2',
  },
  // Their ten forces have no fixed place.
  fremen: {
    spice: 3,
    forces: {},
    freeRevivals: 3,
    starred: 3,
    leaders: 'Stilgar 7, Chani 6, Otheym 5, Shadout Mapes 3, Jamis 2',
  },
  guild: {
    spice: 5,
    forces: { 'tueks-sietch': 5 },
    freeRevivals: 1,
    starred: 0,
    leaders: 'Staban Tuek 5, Master Bewt 3, Esmar Tuek 3, Soo-Soo Sook 2, Guild Rep. 1',
  },
  harkonnen: {
    spice: 10,
    forces: { carthag: 10 },
    freeRevivals: 2,
    starred: 0,
    leaders: 'Feyd Rautha 6, Beast Rabban 4, Piter de Vries 3, Captain Iakin Nefud 2, Umman Kudu 1',
  },
};
const FACTIONS = Object.keys(SHEETS);

const showing = (...claims) => ({ meta: { claims } });
const rulesOf = (factions, advanced = false) => engine.rulesFor({ factions, advanced, modules: [], rulings: {} });
const idsWhere = (condition) =>
  TERRITORIES.filter(condition)
    .map(({ id }) => id)
    .sort();

describe('the map', () => {
  test('has 42 territories, cut into 86 pieces', () => {
    const ofTerrain = (terrain) => idsWhere((land) => land.terrain === terrain).length;
    expect(new Set(TERRITORIES.map(({ id }) => id)).size).toBe(42);
    expect(['sand', 'rock', 'stronghold', 'polar-sink'].map(ofTerrain)).toEqual([29, 7, 5, 1]);
    expect(new Set(PIECES.map(({ id }) => id)).size).toBe(86);
    expect(TERRITORIES.flatMap(({ pieces }) => pieces)).toHaveLength(86);
  });

  test('has its landmarks', () => {
    expect(STRONGHOLDS.toSorted()).toEqual(['arrakeen', 'carthag', 'habbanya-sietch', 'sietch-tabr', 'tueks-sietch']);
    expect([STORM_START, piece('arrakeen').sector]).toEqual([1, 10]);
    expect(PLAYER_CIRCLES).toEqual([2, 5, 8, 11, 14, 17]);
  });

  test.each([
    ['territory', TERRITORIES, territory, 103],
    ['piece', PIECES, piece, 190],
  ])('lists every %s border from both sides', (_kind, places, find, borders) => {
    for (const { id, neighbours } of places) {
      expect(neighbours).not.toContain(id);
      for (const other of neighbours) expect(find(other).neighbours, other).toContain(id);
    }
    expect(places.flatMap(({ neighbours }) => neighbours)).toHaveLength(2 * borders);
  });

  test('joins two territories exactly where their pieces touch', () => {
    for (const { id, pieces, neighbours } of TERRITORIES) {
      const touched = pieces.flatMap((at) => piece(at).neighbours).map((at) => piece(at).territory);
      expect(new Set(touched.filter((land) => land !== id)), id).toEqual(new Set(neighbours));
    }
  });

  test('shelters all but sand, and the Imperial Basin too', showing('storm.shelter'), () => {
    expect(idsWhere((land) => land.sheltered)).toEqual(
      idsWhere(({ id, terrain }) => terrain !== 'sand' || id === 'imperial-basin'),
    );
    expect(idsWhere((land) => land.behindWall)).toEqual(['arrakeen', 'carthag', 'imperial-basin']);
  });

  test('puts the Polar Sink, and nothing else, outside the 18 sectors', showing('storm.polar-sink'), () => {
    expect(PIECES.filter(({ sector }) => sector < 1 || sector > 18).map(({ id }) => id)).toEqual(['polar-sink']);
  });
});

describe('the decks', () => {
  test('the Spice deck has 15 territories and 6 worms', showing('blow.territory'), () => {
    const blows = SPICE_CARDS.filter((card) => card !== WORM).map(piece);
    expect(SPICE_CARDS).toHaveLength(21);
    expect(blows).toHaveLength(15);
    expect(Object.fromEntries(blows.map((at) => [territory(at.territory).name, [at.blow, at.sector]]))).toEqual({
      'Cielago South': [12, 2],
      'Cielago North': [8, 3],
      'South Mesa': [10, 5],
      'Red Chasm': [8, 7],
      'The Minor Erg': [8, 8],
      'Sihaya Ridge': [6, 9],
      'Old Gap': [6, 10],
      'Broken Land': [8, 12],
      'Hagga Basin': [6, 13],
      'Rock Outcroppings': [6, 14],
      'Funeral Plain': [6, 15],
      'The Great Flat': [10, 15],
      'Habbanya Erg': [8, 16],
      'Wind Pass North': [6, 17],
      'Habbanya Ridge Flat': [10, 18],
    });
  });

  test('the Treachery deck has 33 cards', () => {
    expect(treacheryCards(rulesOf(FACTIONS))).toHaveLength(33);
  });

  test('the Traitor deck has a card for each leader in play', showing('setup.traitor-deal'), () => {
    const rules = rulesOf(['emperor', 'guild']);
    const leaders = rules.seats.flatMap((seat) => rules.get(Factions, seat).leaders.map(({ id }) => id));
    expect(traitorCards(rules).toSorted()).toEqual(leaders.toSorted());
    expect(traitorCards(rulesOf(FACTIONS))).toHaveLength(30);
  });

  test.each(['treacheryDeck', 'spiceDeck', 'traitorDeck'])(
    'a new game shuffles its %s',
    showing('setup.order'),
    (deck) => {
      const [one, another] = [1, 2].map((seed) => createGame({ factions: FACTIONS, seed }).state.hidden[deck]);
      expect(one).not.toEqual(another);
      expect(one.toSorted()).toEqual(another.toSorted());
    },
  );
});

describe('the factions', () => {
  test.each(FACTIONS)('%s has its starting figures and leaders', showing('setup.assets'), (seat) => {
    const { starred, leaders, ...figures } = SHEETS[seat];
    const { spice, forces, freeRevivals, leaders: discs } = rulesOf(FACTIONS).get(Factions, seat);
    expect({ spice, forces, freeRevivals }).toEqual(figures);
    expect(discs.map(({ name, strength }) => `${name} ${strength}`).join(', ')).toBe(leaders);
    expect(allForces(rulesOf(FACTIONS), seat)).toEqual({ normal: 20, elite: 0 });
    expect(allForces(rulesOf(FACTIONS, true), seat)).toEqual({ normal: 20 - starred, elite: starred });
  });

  test.each([
    ['one player', ['guild'], '2 to 6'],
    ['seven players', [...FACTIONS, 'guild'], '2 to 6'],
    ['one faction twice', ['guild', 'guild'], 'twice'],
  ])('a game of %s is refused', showing('setup.players'), (_name, factions, cause) => {
    expect(createGame({ factions, seed: 1 }).refusal).toMatchObject({
      claim: 'setup.players',
      message: expect.stringContaining(cause),
    });
  });

  test.each([2, 3, 4, 5, 6])('%i players each take a different circle', showing('setup.players'), (count) => {
    const { players } = createGame({ factions: FACTIONS.slice(0, count), seed: 1 }).state.table;
    const circles = Object.values(players).map(({ circle }) => circle);
    expect(new Set(circles).size).toBe(count);
    expect(PLAYER_CIRCLES).toEqual(expect.arrayContaining(circles));
  });
});

test("a piece's id tells the territory that it lies in, and no other", () => {
  const apart = [...ANNEX_IDS, ...WORLD_IDS];
  const lands = [...TERRITORIES.map(({ id }) => id), ...apart];
  for (const at of [...PIECES.map(({ id }) => id), ...apart])
    expect(lands.filter((land) => liesIn(at, land))).toEqual([piece(at).territory]);
});
