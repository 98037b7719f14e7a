// The Chromium on PATH (or in $CHROMIUM), headless, drawing WebGL in software.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { cleanUp } from "./common.mjs";

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export async function startBrowser(t, args = []) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium") ?? onPath("chromium-browser"),
    args: [
      ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
      ...["--disable-background-networking", "--disable-component-update", "--disable-sync"],
      ...["--no-first-run", "--no-proxy-server", ...args],
    ],
  });
  cleanUp(t, () => browser.close());
  return browser;
}

/**
 * A page in a browser of its own, unless `browser` is given; other options are the context's. It
 * is small because software rendering is slow. Any error left in `page.errors` fails the test.
 */
export async function openPage(t, url, { browser, before, ...options } = {}) {
  browser ??= await startBrowser(t);
  const context = await browser.newContext({ viewport: { width: 800, height: 450 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  cleanUp(t, async () => {
    const errors = [...page.errors];
    await context.close();
    assert.deepEqual(errors, []);
  });
  await before?.(page);
  await page.goto(url);
  return page;
}
