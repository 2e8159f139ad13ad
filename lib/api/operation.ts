import { z } from 'zod';

/** One route of `/api/v1`, as far as its document needs to know it. */
export interface Operation {
  name: string;
  group: string;
  summary: string;
  method: 'GET' | 'POST';
  /** Below `/api/v1`. It may hold one `{id}`. */
  path: string;
  token?: 'required' | 'optional';
  query?: z.ZodObject;
  body?: z.ZodType;
  reply: z.ZodType;
  /** 200 unless given. */
  status?: number;
}

export const failure = z
  .object({ error: z.string().describe('A name that programs can rely on.'), message: z.string() })
  .meta({ id: 'Failure' });
