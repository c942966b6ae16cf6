// Trains, reloads, saves and plays from inside the page, so that it runs in any browser without a driver.

const errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function waitFor(selector) {
  for (let tries = 0; tries < 1200; tries += 1) {
    const found = document.querySelector(selector);
    if (found) return found;
    await pause(50);
  }
  throw new Error(`${selector} never came`);
}

const click = async (selector) => (await waitFor(`${selector}:enabled`)).click();

async function train() {
  const slider = await waitFor("input[type=range]");
  // WebKit throws after 100 changes of the address in 10 seconds.
  for (let step = 150; step >= 20; step -= 1) {
    slider.value = step / 200;
    slider.dispatchEvent(new Event("input"));
    await pause(5);
  }
  await click("#full-speed");
  await click("#train");
  await waitFor('#progress[data-episodes="500"]');
  await waitFor("#verdict:not(:empty)");
  await pause(500);
}

async function saveAndPlay() {
  await waitFor('#progress[data-episodes="500"]');
  const [blobs, addressOf] = [[], URL.createObjectURL];
  URL.createObjectURL = (blob) => blobs.push(blob) && addressOf(blob);
  HTMLAnchorElement.prototype.click = () => {};
  await click("#save-agent");
  const digest = await crypto.subtle.digest("SHA-256", await blobs.at(-1).arrayBuffer());
  await click("#page-play");
  await click(".table[aria-busy=false] #call-high");
  await waitFor("#before .face");
  await click("#end");
  await waitFor("#rival");
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const report = (result) => (location.href = `/result/${encodeURIComponent([...errors, result].join("; "))}`);

if (sessionStorage.isTrained) saveAndPlay().then(report, report);
else {
  train().then(() => {
    if (errors.length) return report("before the reload");
    sessionStorage.isTrained = true;
    location.reload();
  }, report);
}
