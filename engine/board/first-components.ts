// Frozen: what each pack had while saves were of version 1. A new card or pack is never added here.
import type { World } from '../kernel/index.ts';

/** Leaders who each have a Traitor card. */
function led(ids: string): Record<string, string> {
  return { leader: ids, 'Traitor card': ids };
}

export const FIRST_COMPONENTS: World['firstComponents'] = [
  {
    packs: [],
    has: {
      'Spice card':
        'broken-land:12 cielago-north:3 cielago-south:2 funeral-plain habbanya-erg:16 habbanya-ridge-flat:18 hagga-basin:13 old-gap:10 red-chasm rock-outcroppings:14 sihaya-ridge south-mesa:5 the-great-flat the-minor-erg:8 wind-pass-north:17 shai-hulud shai-hulud shai-hulud shai-hulud shai-hulud shai-hulud',
      'Treachery card':
        'crysknife maula-pistol slip-tip stunner chaumas chaumurky ellaca-drug gom-jabbar lasgun shield shield shield shield snooper snooper snooper snooper baliset jubba-cloak kulon la-la-la trip-to-gamont cheap-hero cheap-hero cheap-hero family-atomics weather-control hajr tleilaxu-ghola truthtrance truthtrance karama karama',
    },
  },
  { packs: ['atreides'], has: led('thufir-hawat lady-jessica gurney-halleck duncan-idaho dr-wellington-yueh') },
  { packs: ['atreides'], advanced: true, has: { leader: 'kwisatz-haderach' } },
  { packs: ['bene-gesserit'], has: led('alia margot-lady-fenring mother-ramallo princess-irulan wanna-yueh') },
  { packs: ['emperor'], has: led('hasimir-fenring captain-aramsham caid burseg bashar') },
  { packs: ['fremen'], has: led('stilgar chani otheym shadout-mapes jamis') },
  { packs: ['guild'], has: led('staban-tuek master-bewt esmar-tuek soo-soo-sook guild-rep') },
  { packs: ['harkonnen'], has: led('feyd-rautha beast-rabban piter-de-vries captain-iakin-nefud umman-kudu') },
  {
    packs: ['ecaz'],
    has: {
      ...led('sanya-ecaz whitmore-bludd ilesa-ecaz rivvy-dinari bindikk-narvi'),
      Ambassador: 'ecaz atreides bene-gesserit choam emperor fremen guild harkonnen ixians richese tleilaxu',
    },
  },
  { packs: ['ixians'], has: led('ctair-pilru tessia-vernius dominic-vernius kailea-vernius cammar-pilru') },
  { packs: ['tleilaxu'], has: led('zoal hidar-fen-ajidica master-zaaf wykk blin') },
  { packs: ['choam'], has: led('frankos-aru lady-jalma rajiv-londine duke-verdun viscount-tull') },
  { packs: ['choam'], advanced: true, has: led('auditor') },
  {
    packs: ['richese'],
    has: {
      'Treachery card':
        'karama distrans juice-of-sapho mirror-weapon nullentropy-box ornithopter portable-snooper residual-poison semuta-drug stone-burner',
      ...led('ein-calimar lady-helena flinto-kinnis haloa-rund talis-balt'),
    },
  },
  {
    packs: ['moritani'],
    has: {
      ...led('lupino-ord grieu-kronos hiih-resser trin-kronos vando-terboli'),
      'Terror token': 'assassination atomics extortion robbery sabotage sneak-attack',
    },
  },
  { packs: ['homeworlds'], has: {} },
  { packs: ['ecaz-cards'], has: { 'Treachery card': 'recruits reinforcements harass-and-withdraw' } },
  {
    packs: ['ix-cards'],
    has: {
      'Treachery card':
        'shield snooper hunter-seeker basilia-weapon kull-wahad poison-blade shield-snooper weirding-way chemistry amal harvester thumper',
      'Traitor card': 'cheap-hero',
    },
  },
  { packs: ['ix-cards', 'choam-cards'], has: { 'Treachery card': 'poison-tooth artillery-strike' } },
  { packs: ['sandtrout'], has: { 'Spice card': 'sandtrout' } },
  { packs: ['tech-tokens'], has: { 'Tech Token': 'spice-production axlotl-tanks heighliners' } },
  { packs: ['stronghold-cards'], has: {} },
  {
    packs: ['discoveries'],
    has: {
      'Spice card':
        'hagga-basin-discovery rock-outcroppings-discovery sihaya-ridge-discovery wind-pass-north-discovery funeral-plain-discovery old-gap-discovery great-maker',
      'Discovery token':
        'jacurutu-sietch cistern ecological-testing-station shrine orgiz-processing-station treachery-card-stash spice-stash ornithopter-token',
    },
  },
  {
    packs: ['leader-skills'],
    has: {
      'Leader Skill':
        'bureaucrat diplomat killer-medic master-of-assassins mentat planetologist prana-bindu-adept rihani-decipherer sandmaster smuggler spice-banker suk-graduate swordmaster-of-ginaz warmaster',
    },
  },
  {
    packs: ['nexus-cards'],
    has: {
      'Nexus card': 'atreides bene-gesserit emperor fremen guild harkonnen ixians tleilaxu choam richese ecaz moritani',
    },
  },
  { packs: ['ecaz', 'moritani'], has: { leader: 'duke-vidal' } },
];
