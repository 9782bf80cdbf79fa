import type { ClaimReport, Report } from '../../../tools/index.ts';

export interface Declaration {
  symbol: string;
  line: number;
  endLine: number;
  claims: ClaimReport[];
}

export interface AnchoredFile {
  file: string;
  declarations: Declaration[];
}

/** The report read the other way round: from each file, in order, to the claims that it implements. */
export function anchoredFiles({ claims }: Report): AnchoredFile[] {
  const files = new Map<string, Declaration[]>();
  for (const claim of claims) {
    for (const { file, symbol, line, endLine } of claim.anchors) {
      const declarations = files.get(file) ?? [];
      files.set(file, declarations);
      const known = declarations.find((other) => other.line === line && other.symbol === symbol);
      if (known) known.claims.push(claim);
      else declarations.push({ symbol, line, endLine, claims: [claim] });
    }
  }
  return [...files]
    .map(([file, declarations]) => ({ file, declarations: declarations.sort((a, b) => a.line - b.line) }))
    .sort((a, b) => a.file.localeCompare(b.file, 'en'));
}

/** The files with no anchor in which a proof shows a change, since an anchor's helpers may lie there; and `others`. */
export function helperFiles(report: Report, others: readonly string[] = []): AnchoredFile[] {
  const changed = report.claims.flatMap(({ proof }) => (proof ? [...proof.survivors, ...proof.patches] : []));
  const files = new Set([...changed.map(({ file }) => file), ...others]);
  for (const { file } of anchoredFiles(report)) files.delete(file);
  return [...files].map((file) => ({ file, declarations: [] }));
}

export function claimsIn({ declarations }: AnchoredFile): ClaimReport[] {
  return [...new Set(declarations.flatMap(({ claims }) => claims))];
}
