/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** 100 bits: beyond guessing, even for someone who holds the hash. */
export const CODE_LENGTH = 20;

export function groupCode(bare: string): string {
  return bare.replace(/.{5}(?!$)/g, '$&-');
}

/** The code as it was made, however it was copied out: case, spaces, dashes, O for 0 and I or L for 1. */
export function bareCode(typed: string): string {
  const upper = typed.normalize('NFKC').toUpperCase();
  return upper
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
}
