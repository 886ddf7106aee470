// Measures the page on a flood of a million modules, from the command's start.
import { eventually, Fixture, launchBrowser } from "../test/harness.js";

/** Runs in the page, and counts the draw calls of each picture. */
function countDraws() {
  globalThis.pictures = [];
  let calls = 0;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      calls++;
      if (calls === 1) {
        queueMicrotask(() => {
          globalThis.pictures.push(calls);
          calls = 0;
        });
      }
      return draw.apply(this, args);
    };
  }
}

const median = (list) => list.toSorted((a, b) => a - b)[Math.floor(list.length / 2)];
const browser = await launchBrowser();
const fixture = new Fixture(browser);
fixture.run("lattice", "generate", "cube", "100", "-o", "cube.xml");

const frames = [];
const began = performance.now();
const tab = await fixture.open(await fixture.serve(["lattice", "-c", "cube.xml", "-p", "flood", "--speed", "0.03"]), {
  viewport: { width: 1280, height: 720 },
  prepare: (page) => {
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => {
        if (typeof payload !== "string") frames.push(payload.length);
      });
    });
    return page.addInitScript(countDraws);
  },
});
await eventually(() => tab.page.evaluate(() => globalThis.pictures.length > 0));
// Reading a pixel waits until the picture has really been drawn.
await tab.canvas.evaluate((canvas) => {
  const gl = canvas.getContext("webgl2");
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
});
const first = (performance.now() - began) / 1000;
const started = performance.now();
await tab.press(" ");
await tab.expectPhase("Nothing left to do");
const seconds = (performance.now() - started) / 1000;
const pictures = await tab.page.evaluate(() => globalThis.pictures);

const rows = {
  "seconds to the first picture": first.toFixed(1),
  "bytes of the first frame": frames[0].toLocaleString("en"),
  "bytes of a later frame, median": median(frames.slice(1)).toLocaleString("en"),
  "draw calls of a picture, median": median(pictures),
  "frames a second": ((frames.length - 1) / seconds).toFixed(1),
};
console.log("| Figure | Value |\n|---|--:|");
for (const [name, value] of Object.entries(rows)) console.log(`| ${name} | ${value} |`);
await fixture.close();
await browser.close();
