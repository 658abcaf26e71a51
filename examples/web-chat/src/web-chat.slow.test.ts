import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { createTree, FROM_SOURCE } from '#testing';

async function startServer(data: string, port = '0') {
  const args = [...FROM_SOURCE, join(import.meta.dirname, 'main.ts'), '--data', data, '--port', port];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill());
  const url = new URL(/http\S+/.exec(String(await once(child.stdout, 'data')))[0]);
  return { url, kill: () => child.kill('SIGKILL') && once(child, 'exit') };
}

test('a receipt is filed after an approval that outlasts the server, and only its user sees it', async () => {
  const executablePath = execFileSync('which', [process.env.CHROMIUM ?? 'chromium'], { encoding: 'utf8' }).trim();
  await using browser = await chromium.launch({
    executablePath,
    args: ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  const page = await browser.newPage({ viewport: { width: 900, height: 700 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const sees = (text) => page.getByText(text).last().waitFor();
  const click = (name) => page.getByRole('button', { name }).click();
  async function send(text) {
    await page.getByLabel('Message').fill(text);
    await click('Send');
  }

  await page.setContent(
    '<pre style="width: 9em; padding: 1em">CAFÉ LUNA\n\nSoup      9.00\nRisotto  21.00\nCoffee    6.00\n\nTotal    36.00</pre>',
  );
  const receipt = { name: 'receipt.png', mimeType: 'image/png', buffer: await page.locator('pre').screenshot() };
  const data = createTree();
  const first = await startServer(data);
  await page.goto(first.url.href);
  await sees('Scripted model');
  await page.getByLabel('Attach').setInputFiles(receipt);
  await sees('receipt.png');
  await send('Lunch with a client, 36 euros');
  await sees('Skill: expenses');
  await sees('needs your approval');

  await first.kill();
  await startServer(data, first.url.port);
  await page.reload();
  await sees('Skill: expenses');
  expect(
    await page.getByAltText('receipt.png').evaluate((image) => image.decode().then(() => image.naturalWidth)),
  ).toBeGreaterThan(50);
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
  // Records each state of the reply, which shows that it arrives in pieces.
  await page.evaluate(() => {
    window.replies = new Set();
    const record = () => window.replies.add(document.querySelector('.assistant p')?.textContent);
    new MutationObserver(record).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await click('Approve');
  await sees(/Filed, with a receipt.*40 euros.*working days/);
  expect(await page.evaluate(() => window.replies.size)).toBeGreaterThan(2);

  await send('Taxi to the airport');
  await click('Refuse');
  await sees('I have not filed it.');
  await send('What have I filed?');
  await sees('You have filed: lunch-with-a-client.');

  await page.getByRole('link', { name: 'Bob' }).click();
  await sees('Attach a receipt');
  await send('What have I filed?');
  await sees('You have filed nothing yet.');
  expect(await page.locator('main').textContent()).not.toMatch(/lunch/i);
  expect(errors).toEqual([]);
}, 120_000);
