// The manual's table of contents, for the site's sidebar, its index and the README.

export interface Section {
  title: string;
  /** What each page covers, by its name in `docs/`, in reading order. */
  pages: Readonly<Record<string, string>>;
}

export const CONTENTS: readonly Section[] = [
  {
    title: 'Start',
    pages: { start: 'Read a rule, play its position and test one of your own, in five minutes' },
  },
  {
    title: 'For designers',
    pages: {
      designing: 'On whose word a rule stands, what is disputed, and what a ruling would change',
      search: 'Asking about a rule in your own words',
      sandbox: 'Staging, sharing and recording a position by hand',
      presets: 'Playing by another book, or by your table’s own rulings',
      simulation: 'Games between bots, their strength, and comparing readings',
    },
  },
  {
    title: 'For contributors',
    pages: {
      'adding-a-rule': 'From a claim to a fixture, code and a proof',
      'writing-an-audit': 'Claims, bases, readings and sources',
      'writing-a-fixture': 'Positions, steps and expectations',
      'writing-a-pack': 'Adding a card, a ruling, a module or a faction',
      'follow-ups': 'Overruling a claim, and recording a known fault',
      passages: 'Listing the publisher’s passages, to find a missed rule',
      review: 'Reading a claim beside its code, and recording it',
      editors: 'The language server, in Neovim and Helix',
      installing: 'The CLI and the engine in a project of your own',
      'your-project': 'Claims, statuses and a site for another game’s engine',
      importing: 'Markdown files as audits, and paragraphs as claims',
    },
  },
  {
    title: 'For players',
    pages: {
      playing: 'The table, bots, several people at one screen, and saved games',
      rooms: 'Playing with people on other devices',
      sheet: 'Your table’s rules and open questions, ready to print',
      cases: 'Looking back, and turning a moment into a link or a fixture',
    },
  },
  {
    title: 'For hosts',
    pages: { hosting: 'The static site, a room server, its limits and backups' },
  },
  {
    title: 'Reference',
    pages: {
      cli: 'Every `dune-audit` command and npm script',
      architecture: 'How the engine, the site and the tools work',
      evidence: 'What each status and each column of the matrix means',
      proof: 'How a claim becomes `proven`',
      'fixture-reference': 'Every key, id and path of a fixture',
      actions: 'Every action and its fields',
      events: 'Every type of event, and the rule that it cites',
      hooks: 'Every hook, and the packs that subscribe to it',
      things: 'The A to Z, and how to add to it',
      formats: 'Saves, links and other versioned files',
      speed: 'The benchmarks, their targets and their results',
      changelog: 'What each release changes, and how to upgrade',
    },
  },
];
