// The routes. openapi.ts describes them.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { serveStatic } from '@hono/node-server/serve-static';
import type { BaseAction } from 'age-of-sail/core';
import { parseShape } from 'age-of-sail/core/authoring';
import {
  createHost,
  type HostSeat,
  type HostSettings,
  type Look,
  lookToJson,
  type NewGame,
  type SendRequest,
} from 'age-of-sail/core/host';
import { type Context, Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type * as z from 'zod';
import { bodyIn, Gate, textOf } from './gate.js';
import type { Limits } from './limits.js';
import { Links } from './links.js';
import { describeApi } from './openapi.js';
import { answerTo, Problem } from './problems.js';
import {
  concessionSchema,
  cursorSchema,
  moveSchema,
  newOrdersSchema,
  oddsRequestSchema,
  setupSchema,
  undoSchema,
} from './schemas.js';
import type { Streams } from './streams.js';

/** What the routes are made of. */
export interface AppSettings extends Pick<HostSettings, 'engines' | 'store' | 'search'> {
  readonly limits: Limits;
  /** The folder of the built table, if there is one. */
  readonly table?: string | undefined;
  /** Where links lead, if not to where the request was sent. */
  readonly publicUrl?: string | undefined;
  readonly behindProxy?: boolean | undefined;
  /** Gets each error that is not the client's fault. */
  readonly report: (error: unknown) => void;
}

/** By this the table knows that it can offer a game by link. */
const TABLE_MARK = '<meta name="age-of-sail-server" />';
/** zod compiles its schemas, and Mantine writes its styles into the page. */
const TABLE_POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'", "'unsafe-eval'"],
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", 'data:'],
};

/** How many inquiries a record counts as. */
const RECORD_SHARE = 30;

const sinceOf = (text: string | undefined): number | undefined =>
  text === undefined ? undefined : parseShape(cursorSchema, text, 'since');

function addTable(app: Hono, folder: string): void {
  app.get('*', secureHeaders({ contentSecurityPolicy: TABLE_POLICY, strictTransportSecurity: false }));
  app.get('/', async (context) => {
    const page = await readFile(join(folder, 'index.html'), 'utf8');
    return context.html(page.replace('</head>', `${TABLE_MARK}</head>`));
  });
  app.get('/assets/:file{[\\w.-]+}', serveStatic({ root: folder }));
}

/** The application. */
export function createApp(settings: AppSettings, streams: Streams): Hono {
  const { engines, store, limits, report } = settings;
  const host = createHost({ engines, store, search: settings.search, pause: setImmediate, onError: report });
  const links = new Links(host);
  const gate = new Gate(links, limits, settings.behindProxy ?? false);
  const app = new Hono();
  let description: string | undefined;
  let gamesInMaking = 0;

  /** A route for a link. Its work gives a value, or JSON text. */
  const asSeat =
    (work: (seat: HostSeat, context: Context) => Promise<object | string>, inquiries = 0) =>
    async (context: Context) => {
      const { id, seat, client } = await gate.admit(context);
      if (inquiries > 0) await gate.inquirer(client, inquiries);
      const answer = await work(host.seat(id, seat), context);
      const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
      return context.body(typeof answer === 'string' ? answer : JSON.stringify(answer), 200, headers);
    };
  const looking = (work: (seat: HostSeat, context: Context) => Promise<Look>) =>
    asSeat(async (seat, context) => lookToJson(await work(seat, context)));

  app.get('/health', async (context) => {
    await gate.stranger(context);
    await store.read('health');
    return context.json({ status: 'ok' });
  });
  app.get('/openapi.json', async (context) => {
    await gate.stranger(context);
    description ??= JSON.stringify(describeApi(engines));
    return context.body(description, 200, { 'Content-Type': 'application/json' });
  });
  app.get('/api/catalogue', async (context) => {
    await gate.stranger(context);
    const games = engines.map(({ game, title, scenarios, optionalRules, decisionKinds, standingOrders }) => ({
      game,
      title,
      scenarios,
      optionalRules,
      decisionKinds,
      standingOrders,
    }));
    return context.json(games);
  });

  app.post('/api/games', async (context) => {
    await gate.stranger(context);
    const text = await textOf(context, limits.setupBytes);
    const setup = bodyIn(text, setupSchema, 'setup');
    if (new Set(setup.computer).size > 1) throw new Problem('NO_PERSON');
    await gate.founder(context, text.length);
    const ahead = gamesInMaking++;
    try {
      if ((await store.countOpen()) + ahead >= limits.openGames) throw new Problem('TOO_MANY_GAMES');
      const site = settings.publicUrl ?? new URL('/', context.req.url).href;
      return context.json(await links.invite(setup satisfies NewGame, site), 201, { 'Cache-Control': 'no-store' });
    } finally {
      gamesInMaking--;
    }
  });

  const bodyOf = async <Body>(context: Context, schema: z.ZodType<Body>): Promise<Body> =>
    bodyIn(await textOf(context, limits.requestBytes), schema, 'request');
  app.get(
    '/api/games/:id',
    looking((seat, { req }) => seat.look({ since: sinceOf(req.query('since')) })),
  );
  app.get('/api/games/:id/events', async (context) => {
    const { id, seat, client } = await gate.admit(context);
    const since = sinceOf(context.req.header('last-event-id') ?? context.req.query('since'));
    return streams.open(context, client, host.seat(id, seat), since);
  });
  app.post(
    '/api/games/:id/actions',
    looking(async (seat, context) => seat.send((await bodyOf(context, moveSchema)) as SendRequest)),
  );
  app.post(
    '/api/games/:id/undo',
    looking(async (seat, context) => seat.undo(await bodyOf(context, undoSchema))),
  );
  app.post(
    '/api/games/:id/concession',
    looking(async (seat, context) => seat.concede(await bodyOf(context, concessionSchema))),
  );
  app.put(
    '/api/games/:id/orders',
    looking(async (seat, context) => {
      const { orders, ...guard } = await bodyOf(context, newOrdersSchema);
      return seat.setOrders(orders, guard);
    }),
  );

  app.get(
    '/api/games/:id/missing',
    asSeat(async (seat, { req }) => ({ missing: await seat.missingChoices(req.queries('type')) }), 1),
  );
  app.post(
    '/api/games/:id/odds',
    asSeat(async (seat, context) => {
      const { action } = await bodyOf(context, oddsRequestSchema);
      return { odds: await seat.odds(action as BaseAction) };
    }, 1),
  );
  app.get(
    '/api/games/:id/views/:cursor',
    asSeat(
      async (seat, { req }) => ({ view: await seat.viewAt(parseShape(cursorSchema, req.param('cursor'), 'cursor')) }),
      1,
    ),
  );
  app.get(
    '/api/games/:id/record',
    asSeat((seat) => seat.record(), RECORD_SHARE),
  );

  if (settings.table) addTable(app, settings.table);

  const fail = (error: unknown, context: Context): Response => {
    const { status, body } = answerTo(error, context.req.path.endsWith('/odds') ? 'request.action' : undefined);
    if (status >= 500) report(error);
    if (status === 401) context.header('WWW-Authenticate', 'Bearer');
    if (error instanceof Problem && error.retryAfter) context.header('Retry-After', String(error.retryAfter));
    return context.json(body, status);
  };
  return app.notFound((context) => fail(new Problem('NOT_FOUND'), context)).onError(fail);
}
