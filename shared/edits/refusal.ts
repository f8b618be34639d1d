/** Thrown where an edit can't be made. Its message is for the author. */
export class Refusal extends Error {}
