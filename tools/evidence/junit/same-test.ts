/** What a title holds in place of a value, and what joins it to its suites'. */
const GAP = /\$\{…\}|%[a-zA-Z#$]|\$[\w.]+| > /;

/** Whether a name in a JUnit file may be that of a test with this title. Runners join and respace titles. */
export function mayBeNamed(title: string, name: string): boolean {
  const fold = (text: string): string => text.replace(/[^\p{L}\d]/gu, '');
  return title.split(GAP).every((part) => fold(name).includes(fold(part)));
}
