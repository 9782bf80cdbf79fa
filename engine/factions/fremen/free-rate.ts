/**
 * A seat's free revivals, once it has been lent those of the Fremen.
 * @rule fremen.ally-revival
 * @rule nexus-fremen.secret-ally-revival
 */
export function atFremenRate(free: number): number {
  return Math.max(free, 3);
}
