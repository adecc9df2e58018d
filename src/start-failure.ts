/** Why the server cannot start, or a command cannot do its work, in words for the operator. It is printed as one line, with no stack. */
export class StartFailure extends Error {}
