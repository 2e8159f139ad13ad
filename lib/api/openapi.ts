import { z } from 'zod';
import { failure, type Operation } from './operation';

type Json = Record<string, unknown>;

/** The OpenAPI 3.1 document, made from the schemas that the routes themselves use. */
export function openApiDocument(operations: readonly Operation[], origin: string): Json {
  const schemas: Json = {};

  function describe(schema: z.ZodType, io: 'input' | 'output'): Json {
    const converted = z.toJSONSchema(z.object({ root: schema }), {
      io,
      // Replies may gain fields.
      override: ({ jsonSchema }) =>
        io === 'output' && jsonSchema.additionalProperties === false && delete jsonSchema.additionalProperties,
    });
    const { properties, $defs } = JSON.parse(
      JSON.stringify(converted).replaceAll('"#/$defs/', '"#/components/schemas/'),
    );
    Object.assign(schemas, $defs);
    return properties.root;
  }
  const content = (schema: z.ZodType, io: 'input' | 'output'): Json => ({
    'application/json': { schema: describe(schema, io) },
  });

  const paths: Record<string, Json> = {};
  for (const { name, group, summary, method, path, token, query, body, reply, status = 200 } of operations) {
    const inPath = path.includes('{id}')
      ? [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }]
      : [];
    const inQuery = Object.entries(query?.shape ?? {}).map(([name, field]) => {
      const { description, ...schema } = describe(field, 'input');
      return { name, in: 'query', required: !field.safeParse(undefined).success, description, schema };
    });
    (paths[path] ??= {})[method.toLowerCase()] = {
      operationId: name,
      tags: [group],
      summary,
      security: token === 'required' ? [{ token: [] }] : token === 'optional' ? [{}, { token: [] }] : [],
      parameters: [...inPath, ...inQuery],
      ...(body && { requestBody: { required: true, content: content(body, 'input') } }),
      responses: {
        [status]: { description: 'Done.', content: content(reply, 'output') },
        default: { description: 'Refused.', content: content(failure, 'output') },
      },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Town Center', version: '1', description: 'Replies may gain fields; none is ever taken away.' },
    servers: [{ url: `${origin}/api/v1` }],
    paths,
    components: { schemas, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}
