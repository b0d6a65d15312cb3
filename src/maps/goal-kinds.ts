export const GOAL_KINDS = ['reachable', 'unreachable', 'any'] as const;
