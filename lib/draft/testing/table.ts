import { SIDES, type Preset, type Side, type Turn } from '@/lib/preset/preset';
import { apply } from '../apply';
import { choose, type Moment } from '../choose';
import type { Decision } from '../decision';
import { newDraft, type Draft } from '../draft';
import { legalOptions } from '../legality';
import type { Setup } from '../log';
import { actAsReferee, type RefereeAct } from '../referee';
import { dueEntries, nextDueAt } from '../schedule';
import { claimSeat, markReady } from '../seats';
import { chooserOf, type Viewer } from '../secrets';
import { openTurnOf, openTurns, turnAt } from '../turn-order';
import { viewFor } from '../view';

/** Reads "OWNER ACTION" and then any of: an exclusivity, hidden, parallel, by:EXECUTOR, in:CATEGORY, pool:ID. */
export function turn(text: string): Turn {
  const [owner, action, ...words] = text.split(' ');
  const valuesOf = (key: string) => words.filter((word) => word.startsWith(key)).map((word) => word.slice(key.length));
  return {
    owner,
    executor: valuesOf('by:')[0] ?? owner,
    action,
    exclusivity: words.find((word) => word.endsWith('exclusive')) ?? 'global',
    hidden: words.includes('hidden'),
    parallel: words.includes('parallel'),
    categories: valuesOf('in:').length > 0 ? valuesOf('in:') : ['default'],
    poolId: valuesOf('pool:')[0] ?? 'default',
  } as Turn;
}

/** Options are written "id" or "id:category". */
export function pool(options: string, id = 'default') {
  const parsed = options.split(' ').map((text) => text.split(':') as [string, string?]);
  return {
    id,
    name: id,
    kind: 'list' as const,
    options: parsed.map(([id, category = 'default']) => ({ id, name: id, category })),
  };
}

export function preset(turns: string[], options = 'a b c d', more: Partial<Preset> = {}): Preset {
  return { name: 'Test', pools: [pool(options)], turns: turns.map(turn), limits: [], ...more };
}

/** Plays a draft through the rules alone, on a clock that moves only when told to. */
export class Table {
  draft: Draft;
  now = 1_000_000;
  draw: Moment['draw'] = (_, legal) => legal[0]!;

  constructor(preset: Preset, setup: Partial<Setup> = {}) {
    const whole = { invitations: null, fixedNames: null, seed: 'seed', refereeHash: 'referee', ...setup };
    this.draft = newDraft({ id: 'AbCdE', preset, presetId: null, setup: whole, createdAt: this.now });
  }

  static started(preset: Preset, setup: Partial<Setup> = {}) {
    const table = new Table(preset, setup);
    for (const side of SIDES) table.claim(side);
    return table.readyUp();
  }

  /** Applies an accepted decision, and returns the refusal of any other. */
  record(decision: Decision) {
    if (!decision.ok) return decision.refusal;
    this.draft = decision.entries.reduce(apply, this.draft);
    return 'ok';
  }

  claim(side: Side, tokenHash: string = side, invitationHash?: string) {
    return this.record(claimSeat(this.draft, { side, name: side, tokenHash, invitationHash }, this.now));
  }

  leave(side: Side) {
    this.draft = apply(this.draft, { type: 'left', side, at: this.now });
  }

  readyUp() {
    for (const side of SIDES) this.record(markReady(this.draft, side, this.now));
    return this;
  }

  choose(side: Side, option: string, turn = openTurnOf(this.draft, side)?.index ?? -1) {
    return this.record(choose(this.draft, side, { turn, option }, this));
  }

  /** A seat that this reissues gets the invitation "reissued N", where N is the entry's number. */
  referee(act: RefereeAct, tokenHash = 'referee') {
    const invitationHash = `reissued ${this.draft.seq + 1}`;
    return this.record(actAsReferee(this.draft, { tokenHash, act, invitationHash }, this));
  }

  undo(keep = this.draft.events.length - 1, confirmed = true) {
    return this.referee({ type: 'undo', keep, of: this.draft.events.length, confirmed });
  }

  /** Each move is "SIDE OPTION", or "server" with the option to draw, if any. */
  play(...moves: string[]) {
    for (const move of moves) {
      const [who, option] = move.split(' ') as [Side | 'server', string];
      const result = who === 'server' ? this.serverTurn(option) : this.choose(who, option);
      if (result !== 'ok') throw new Error(`${move}: ${result}`);
    }
    return this;
  }

  /** Takes exactly one server turn, with `option` injected as its draw. */
  serverTurn(option?: string) {
    this.now = Math.max(this.now, nextDueAt(this.draft)!);
    const draw = (_: number, legal: string[]) => {
      if (!legal.includes(option!)) throw new Error(`The server may not draw ${option}`);
      return option!;
    };
    return this.record({ ok: true, entries: dueEntries(this.draft, { now: this.now, draw }).slice(0, 1) });
  }

  /** Lets time pass, and everything that falls due in it. */
  wait(ms: number) {
    const until = this.now + ms;
    for (let due = nextDueAt(this.draft); due !== null && due <= until; due = nextDueAt(this.draft)) {
      this.now = Math.max(this.now, due);
      this.record({ ok: true, entries: dueEntries(this.draft, this) });
    }
    this.now = until;
    return this;
  }

  view(viewer: Viewer) {
    return viewFor(this.draft, viewer);
  }

  /** One word for each event: its option, "?" if it is masked, or its control action. */
  seen(viewer: Viewer) {
    return this.view(viewer).events.map((event) => {
      if (event.type === 'control') return turnAt(this.draft.preset, event.turn).action;
      return event.type === 'masked' ? '?' : event.option;
    });
  }

  legal(index = openTurns(this.draft)[0]!.index) {
    const open = turnAt(this.draft.preset, index);
    return legalOptions(this.view(chooserOf(open)), open);
  }
}
