// Faults in follow-ups, findings, and what one audit says of another.
import type { Place, Problem } from '../report/types.ts';
import { FINDINGS_LOCK } from './findings.ts';
import { fixtureId, type Project } from './project.ts';
import { suggest } from './suggest.ts';

function problem({ file, line }: Place, message: string, suggestion: string, code = 'invalid-audit'): Problem {
  return { file, line, code, message, suggestion };
}

function followUpProblems({ audits }: Project): Problem[] {
  return audits.flatMap(({ followUps, frontMatter }) =>
    followUps.flatMap((followUp) => {
      const { id, date, said } = followUp;
      const advice = '"date" is the day of writing. Give the day on which the source spoke as "said".';
      if (frontMatter?.date && date < frontMatter.date)
        return problem(followUp, `The follow-up "${id}" is dated before its audit.`, advice);
      if (said && said > date)
        return problem(followUp, `The follow-up "${id}" is dated before its source, of ${said}.`, advice);
      return [];
    }),
  );
}

function findingProblems({ findings, fixtures, fixes }: Project): Problem[] {
  const probes = new Map(fixtures.map(({ file, fixture }) => [fixtureId(file), fixture]));
  const written = findings.flatMap((finding) => {
    const { id, probe } = finding;
    const twin = findings.find((other) => other !== finding && (other.id === id || other.probe === probe));
    if (twin?.id === id) {
      const message = `Duplicate id "${id}": it is also a finding's at ${twin.file}:${twin.line}.`;
      return problem(finding, message, 'Give one of them a new id.', 'duplicate-id');
    }
    if (twin)
      return problem(finding, `"${probe}" is also the probe of "${twin.id}".`, 'Give each a fixture of its own.');
    if (!probes.get(probe)?.recorded || fixes.days.has(id) || finding.fails.length > 0) return [];
    const message = `The probe of "${id}" is recorded from the engine, so its passing shows nothing.`;
    return problem(finding, message, 'Take its expectations from the rule, and remove "recorded".');
  });
  const ids = findings.map(({ id }) => id);
  // Renaming a finding would otherwise forget that it was fixed.
  const orphans = [...fixes.days.keys()]
    .filter((id) => !ids.includes(id))
    .map((id) => {
      const suggestion = suggest(id, ids, 'Give its line the new id, or remove the line.');
      return problem({ file: FINDINGS_LOCK, line: 1 }, `There is no finding "${id}".`, suggestion, 'unknown-finding');
    });
  return [...written, ...fixes.problems, ...orphans];
}

function relationProblems({ audits }: Project): Problem[] {
  const bySlug = new Map(audits.map((audit) => [audit.slug, audit]));
  return audits.flatMap(({ slug, frontMatter, auditMentions }) =>
    auditMentions.flatMap((mention) => {
      const { id } = mention;
      const other = bySlug.get(id);
      if (!other) {
        const suggestion = suggest(id, bySlug.keys(), 'Use the name of a folder of audits/.');
        return problem(mention, `There is no audit "${id}".`, suggestion, 'unknown-audit');
      }
      const isLater = (other.frontMatter?.date ?? '') > (frontMatter?.date ?? '');
      if (!isLater && !other.auditMentions.some((back) => back.id === slug)) return [];
      const message = `An audit can supplement or replace only an earlier one, and "${id}" is not earlier.`;
      return problem(mention, message, 'Say it in the later audit alone: both pages show it.');
    }),
  );
}

function earlySuccessors({ claims, claimsByName }: Project): Problem[] {
  return claims.flatMap((claim) =>
    claim.supersedes.flatMap((id) => {
      const earlier = claimsByName.get(id);
      if (!earlier || !claim.written || earlier.written <= claim.written) return [];
      const message = `"${claim.id}" was written on ${claim.written}, before "${id}", which it supersedes.`;
      return problem(claim, message, 'Put it in a dated <FollowUp>.');
    }),
  );
}

export function historyProblems(project: Project): Problem[] {
  return [followUpProblems, findingProblems, relationProblems, earlySuccessors].flatMap((check) => check(project));
}
