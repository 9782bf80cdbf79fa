import { describe, expect, test } from 'vitest';
import { NO_BROWSER, PHONE, seriousFindings, sidewaysScroll, useSite } from './harness.ts';
import { seated } from './seated.ts';

describe.skipIf(NO_BROWSER)('hints', { timeout: 120_000 }, () => {
  const { open } = useSite();

  test('on a phone, each Leader Skill says what it does before it is chosen', async () => {
    const position = {
      seats: ['emperor', 'guild'],
      modules: ['leader-skills'],
      phase: 'setup',
      packs: { 'skill-deck': ['mentat', 'warmaster', 'smuggler', 'diplomat'] },
    };
    const { page, at } = await seated(open, position, ['emperor'], { screen: PHONE });
    await at('.dt-chip:has([data-value=mentat])').getByText('A Mentat who fights gets +2').waitFor();
    await at('.dt-chip:has([data-value=warmaster])').getByText('+3 to the leader with a Worthless card').waitFor();
    await at('[data-field=skill][data-value=mentat]').click();
    await at('[data-row=skill] [data-claim="skills.mentat.battle"]').waitFor();
    await at('[data-hint=leader]').getByText('has the skill for good').waitFor();
    expect(await seriousFindings(page, '.dt-prompt')).toEqual([]);
    expect(await sidewaysScroll(page)).toBe(0);
  });
});
