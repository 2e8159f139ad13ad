/** For the name of an account, a captain, a preset or anything in one. */
export const MAX_NAME_LENGTH = 100;

export const MAX_BODY_BYTES = 1024 * 1024;
