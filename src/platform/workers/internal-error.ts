/** Our own code threw inside a Worker. It says nothing about the program or the answer that was being run. */
export class InternalError extends Error {}
