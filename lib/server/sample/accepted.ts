/** The sample asks only for what the site allows, so a refusal is a fault. */
export async function accepted<T extends { ok: boolean }>(reply: Promise<T>): Promise<Extract<T, { ok: true }>> {
  const settled = await reply;
  if (!settled.ok) throw new Error(`A step of the sample was refused: ${JSON.stringify(settled)}`);
  return settled as Extract<T, { ok: true }>;
}
