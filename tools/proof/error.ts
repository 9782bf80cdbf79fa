/** A proof that cannot be trusted, or cannot be run. */
export class ProofError extends Error {}
