/** A reason not to start that its operator can mend. It is printed as one line, with no stack. */
export class StartFailure extends Error {}
