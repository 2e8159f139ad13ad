// This file and town-center.js keep to syntax that an old Node can read, so that it gets as far as the message.

/**
 * @param {string} version
 * @returns {string | undefined} the refusal, if that Node is too old
 */
export function nodeRefusal(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return undefined;
  return `Town Center needs Node 20.19 or later, and this is ${version}.`;
}
