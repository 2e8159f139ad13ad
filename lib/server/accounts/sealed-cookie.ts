import { decode, encode, type JWT } from 'next-auth/jwt';
import { cookies } from 'next/headers';
import { services } from '../services';

interface SealedCookie<Content> {
  /** For server actions and route handlers only, as is `clear`. */
  write(content: Content): Promise<void>;
  /** Null if it is missing, has expired or was not written here. */
  read(): Promise<Content | null>;
  clear(): Promise<void>;
}

interface CookieKind {
  name: string;
  seconds: number;
  /** Each salt gives a key of its own, so that one kind of cookie cannot pass for another. */
  salt: string;
}

/** A cookie that the browser can neither read nor forge, named and sealed as next-auth does its own. */
export function sealedCookie<Content extends JWT>({ name, seconds, salt }: CookieKind): SealedCookie<Content> {
  const secure = (): boolean => services().settings.publicUrl.startsWith('https:');
  const fullName = (): string => (secure() ? `__Secure-${name}` : name);
  const secret = (): string => process.env.NEXTAUTH_SECRET ?? '';

  async function set(value: string, maxAge: number): Promise<void> {
    (await cookies()).set(fullName(), value, { httpOnly: true, sameSite: 'lax', path: '/', secure: secure(), maxAge });
  }

  return {
    write: async (token) => set(await encode({ token, secret: secret(), salt, maxAge: seconds }), seconds),
    async read() {
      const token = (await cookies()).get(fullName())?.value;
      return (await decode({ token, secret: secret(), salt }).catch(() => null)) as Content | null;
    },
    clear: () => set('', 0),
  };
}
