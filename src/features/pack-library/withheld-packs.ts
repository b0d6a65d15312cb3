/** The ids of the packs with hints or solutions that this learner's teacher holds back. Teachers' tools do not offer them. */
export const withheldPacks = new Set<string>();
