import { expect, type Page } from '@playwright/test';
import { signUp } from './support/account';
import { choose, test } from './support/draft';
import { overlayOf, shoot } from './support/overlay';
import {
  applyCorrection,
  appoint,
  backToMatch,
  card,
  confirmGame,
  createTournament,
  disputeGame,
  enterDraft,
  enterResult,
  expectSound,
  issueLinks,
  openMatch,
  openTab,
  playAs,
  previewCorrection,
  region,
  reportGame,
  startTournament,
  uploadEntrants,
} from './support/tournament';

const PHONE = { width: 390, height: 844 };

/** As Excel saves it in much of Europe. */
const CSV = Buffer.from(
  'Winter Cup;\r\n;\r\nNAME;SEED\r\nHilda;8\r\nAldric;1\r\nBérengère;2\r\nCedric;3\r\n;\r\nDagny;4\r\nEadric;5\r\nFreya;6\r\n=1+1;7\r\n',
  'latin1',
);

const CIVILISATIONS =
  'Aztecs Berbers Britons Burmese Celts Chinese Franks Goths Huns Japanese Khmer Koreans Mongols Turks';

/** The starter preset opens with two random bans. */
async function notBannedAtRandom(page: Page, names: string[]) {
  const bans = async () => {
    const { events } = await (
      await page.request.get(`/api/v1/drafts/${new URL(page.url()).pathname.split('/')[2]}`)
    ).json();
    return events.map(({ option }: { option: string }) => option) as string[];
  };
  await expect.poll(bans).toHaveLength(2);
  const banned = await bans();
  return names.filter((name) => !banned.includes(name));
}

test('eight entrants go from a spreadsheet to a champion', async ({ visit }) => {
  test.slow();
  const { page: organiser } = await visit('/');
  const { page: referee } = await visit('/');
  await signUp(organiser);
  const refereeName = await signUp(referee);
  const path = await createTournament(organiser, 'Winter Cup');
  await uploadEntrants(organiser, CSV, 8);
  const links = await issueLinks(organiser, 'Aldric', 'Hilda');
  await expectSound(organiser);
  expect(await (await organiser.request.get(`${path}/entrants.csv`)).text()).toContain(`7,"'=1+1"`);
  await appoint(organiser, refereeName, 'Referee');

  const audience = await visit(path, PHONE);
  const stream = await visit(`/overlay${path}`, { width: 1920, height: 1080 });
  // Without a graphics card, its entrances would take CPU time from the captains' pages.
  await stream.page.emulateMedia({ reducedMotion: 'reduce' });
  const overlay = overlayOf(stream.page);
  await expect(overlay.stage).toHaveText('Winter Cup');
  await startTournament(organiser);
  await expect(card(audience.page, 'Bérengère', '=1+1')).toContainText('Ready');

  const [aldric, hilda] = [(await visit(links[0]!)).page, (await visit(links[1]!, PHONE)).page];
  const captains = [aldric, hilda];
  await playAs(aldric, 'Aldric');
  await playAs(hilda, 'Hilda');
  await expect(region(hilda, 'Your next match')).toContainText('Against Aldric');
  for (const page of captains) await page.getByRole('link', { name: 'Go to the match' }).click();
  await aldric.waitForURL(/\/match\//);
  const match = new URL(aldric.url()).pathname;

  const feature = (page: Page) => page.getByRole('button', { name: 'Feature on stream' }).click();
  await referee.goto(match);
  await feature(referee);
  await expect(overlay.names).toHaveText(['Aldric', 'Hilda']);

  await test.step('the drafts', async () => {
    await enterDraft(captains, 'map');
    await choose(aldric, 'Ban', 'Islands');
    await expect(card(audience.page, 'Aldric', 'Hilda')).toContainText('Drafting');
    await expect(overlay.ticker).toHaveText(/Hilda to ban.*Aldric banned Islands/);
    await choose(hilda, 'Ban', 'Nomad');
    await choose(hilda, 'Pick', 'Arena');
    await choose(aldric, 'Pick', 'Arabia');
    await choose(aldric, 'Ban', 'Hideout');
    await choose(hilda, 'Ban', 'Acropolis');
    await backToMatch(captains, match);
    await enterDraft(captains, 'civilisation');
    const wanted = await notBannedAtRandom(aldric, CIVILISATIONS.split(' '));
    for (const [at, side] of [...'ABBAABBAABBA'].entries())
      await choose(side === 'A' ? aldric : hilda, at < 4 ? 'Ban' : 'Pick', wanted[at]!);
    await backToMatch(captains, match);
  });

  await test.step('the games, one of them disputed', async () => {
    const maps = (number: number) =>
      region(aldric, `Result of game ${number}`).getByRole('group', { name: 'Map' }).getByRole('radio');
    await expect(maps(1)).toHaveCount(3);
    await expectSound(hilda);
    await reportGame(aldric, 1, 'Aldric', 'Arabia');
    await confirmGame(hilda, 1);
    await expect(maps(2)).toHaveCount(2);
    await expect(overlay.tiles('Picks of Aldric').filter({ hasText: 'G1 Won' })).toHaveText([/Arabia/, /./]);
    await reportGame(aldric, 2, 'Aldric', 'Arena');
    await disputeGame(hilda, 'He resigned first');
    await expect(overlay.ticker).toContainText('Game 2 under review');
    await expect(overlay.score).toHaveText(['1', '0']);

    await referee.goto(`${path}/board`);
    await region(referee, 'Disputed').getByRole('link').click();
    await expect(region(referee, 'Referee’s desk')).toContainText('He resigned first');
    await expectSound(referee);
    await referee.getByRole('button', { name: 'Give the game to Hilda' }).click();
    await reportGame(hilda, 3, 'Aldric');
    await confirmGame(aldric, 3);
    await expect(card(audience.page, 'Aldric', 'Hilda')).toContainText(/Aldric 2.*Hilda 1.*Finished/);
    await expect(overlay.score).toHaveText(['2', '1']);
    await shoot(stream.page, 'event-match');
  });

  const decide = async (a: string, b: string, result: string) => {
    await openMatch(referee, path, a, b);
    await enterResult(referee, result);
  };
  await decide('Bérengère', '=1+1', '=1+1 forfeited');
  await feature(referee);
  await expect(overlay.ticker).toHaveText('Victory for Bérengère by forfeit');
  await expect(card(audience.page, 'Bérengère', '=1+1')).toContainText('FF');
  await decide('Dagny', 'Eadric', 'Dagny won 2–0');
  await decide('Cedric', 'Freya', 'Cedric won 2–1');
  await decide('Bérengère', 'Cedric', 'Cedric won 2–0');
  await feature(referee);
  await expect(overlay.score).toHaveText(['0', '2']);

  await test.step('a correction', async () => {
    await openMatch(organiser, path, 'Cedric', 'Freya');
    const preview = await previewCorrection(organiser, 'Freya won 2–1');
    await expect(preview.getByRole('listitem')).toHaveText([
      /Semi-finals.*Bérengère vs Cedric.*Bérengère vs Freya.*result is struck out/,
      /Final/,
    ]);
    await applyCorrection(organiser);
    await expect(card(audience.page, 'Bérengère', 'Freya')).toContainText('Ready');
    await expect(overlay.names).toHaveText(['Bérengère', 'Freya']);
    await expect(overlay.score).toHaveText(['0', '0']);
  });

  await decide('Bérengère', 'Freya', 'Freya won 2–1');
  await decide('Aldric', 'Dagny', 'Aldric won 2–0');
  await decide('Aldric', 'Freya', 'Freya won 2–0');
  await expect(region(audience.page, 'Champion')).toContainText('Freya');
  await expectSound(audience.page);
  await feature(referee);
  await expect(overlay.ticker).toHaveText(/Champion: Freya.*Victory for Freya/);
  await shoot(stream.page, 'event-champion');

  await openTab(audience.page, 'Statistics');
  await expect(region(audience.page, 'Maps')).toContainText('1 draft and 3 games');
  await expect(audience.page.getByRole('row', { name: /^Arabia/ }).getByRole('cell')).toHaveText([
    '100% 1 of 1',
    '0% 0 of 1',
    '100% 1 of 1',
  ]);
  await expectSound(audience.page);

  await openTab(audience.page, 'Log');
  await expect(audience.page.getByRole('main')).toContainText('Cedric beat Bérengère 2–0.');
  await audience.page.goto(`${path}?spoilers=hide`);
  await expect(audience.page.getByText('Freya', { exact: true })).toHaveCount(1);
  for (const link of links) expect([...audience.received, ...stream.received].join()).not.toContain(link.split('=')[1]);
});

test('a player signs up, and sees the next match in their own time zone', async ({ visit, browser, baseURL }) => {
  const { page: organiser } = await visit('/');
  await signUp(organiser);
  const path = await createTournament(organiser, 'Spring League', 'Groups, then double elimination');
  await organiser.getByRole('button', { name: 'Open sign-ups' }).click();
  await openTab(organiser, 'Entrants');
  await organiser.getByLabel('Names, or a table').fill('Ann\nBo\nann');
  await expect(organiser.getByText('“ann” on line 3 is already on line 1.')).toBeVisible();
  await organiser.getByLabel('Names, or a table').fill('Ann\nBo\nCy');
  await organiser.getByRole('button', { name: 'Add 3 entrants' }).click();

  const player = await (await browser.newContext({ baseURL, timezoneId: 'Asia/Tokyo' })).newPage();
  const name = await signUp(player);
  await player.goto(path);
  await player.getByRole('button', { name: 'Enter', exact: true }).click();
  await organiser.getByRole('button', { name: `Move ${name} up` }).click();
  await expect(region(organiser, '4 entrants').getByRole('listitem')).toHaveText([/Ann/, /Bo/, new RegExp(name), /Cy/]);

  await openTab(organiser, 'Settings');
  await organiser.getByRole('button', { name: 'Group round 1' }).click();
  const noon = await organiser.evaluate(() =>
    new Date(Date.UTC(2020, 5, 6, 12)).toLocaleString('sv').slice(0, 16).replace(' ', 'T'),
  );
  await organiser.getByLabel('Starts at').fill(noon);
  await organiser.getByRole('form', { name: 'Group round 1' }).getByRole('button', { name: 'Save' }).click();
  await expect(organiser.getByText('Saved')).toBeVisible();
  await expectSound(organiser);
  await startTournament(organiser);

  await expect(region(player, 'Your next match')).toContainText(/Against Bo.*6 Jun.*21:00/);
  await expect(region(player, 'Upper bracket')).toContainText('1st in group A');
  await expectSound(player);
  await player.context().close();
  await openTab(organiser, 'Board');
  await expect(region(organiser, 'Late').getByRole('listitem')).toHaveCount(2);
});
