export const TENURES = ['until-battle', 'loan', 'moritani', 'nexus', 'occupier', 'captive'] as const;
export type Tenure = (typeof TENURES)[number];

export const TENURE_WORDS: Readonly<Record<Tenure, string>> = {
  'until-battle': 'until he fights a battle',
  loan: 'for one battle this turn',
  moritani: 'for one battle this turn',
  nexus: 'by a Nexus card, this turn',
  occupier: 'while the Ecaz Homeworld is occupied',
  captive: 'as a captive',
};
