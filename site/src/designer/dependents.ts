import type { ClaimReport } from '../../../tools/index.ts';

export interface Dependents {
  /** Their text, or one of their readings, names the question. */
  citing: ClaimReport[];
  /** They are anchored in a declaration that also implements the question's default. */
  sharing: ClaimReport[];
}

function idsIn({ text, readings }: ClaimReport): string[] {
  return [text, ...readings.map((reading) => reading.text)].join(' ').match(/[\w-]+(?:\.[\w-]+)+/g) ?? [];
}

export function dependentsOf(question: ClaimReport, claims: ClaimReport[]): Dependents {
  const names = [question.id, ...question.aliases];
  const others = claims.filter(({ id }) => id !== question.id);
  const citing = others.filter((claim) => idsIn(claim).some((name) => names.includes(name)));
  const sharing = others.filter(
    (claim) =>
      !citing.includes(claim) &&
      claim.anchors.some(({ file, line }) => question.anchors.some((own) => own.file === file && own.line === line)),
  );
  return { citing, sharing };
}
