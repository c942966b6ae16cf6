"use strict";

const tip = document.getElementById("tip");

function showTip(event) {
  const source = event.target.closest("[data-tip]");
  tip.hidden = !source?.dataset.tip;
  if (tip.hidden) return;
  tip.textContent = [source.dataset.place, source.dataset.tip].filter(Boolean).join("\n");
  const gap = 14;
  const above = event.clientY - tip.offsetHeight - gap;
  const rightmost = document.documentElement.clientWidth - tip.offsetWidth - 4;
  tip.style.left = `${Math.max(4, Math.min(event.clientX + gap, rightmost))}px`;
  tip.style.top = `${above > 0 ? above : event.clientY + gap}px`;
}

document.addEventListener("pointermove", showTip);
document.addEventListener("pointerdown", showTip);
document.addEventListener("touchmove", () => (tip.hidden = true), { passive: true });

const slider = document.getElementById("time");
if (slider) {
  const frames = JSON.parse(slider.dataset.frames);
  const actions = JSON.parse(slider.dataset.actions);
  const cells = [...document.querySelectorAll("#policy .grid i")];
  // The page is written with the last frame, whose cells say more than a frame's code does.
  const last = cells.map((cell) => [cell.className, cell.dataset.tip ?? ""]);

  const look = (code, index) => {
    const [action, mark] = code.slice(2 * index, 2 * index + 2);
    if (action === "-") return ["", ""];
    const [classes, text] = action === "?" ? actions.at(-1) : actions[parseInt(action, 36)];
    const kinds = action === "?" ? "" : ["", " mistake", " mixed", " mistake mixed"][mark];
    const boundary = last[index][0].includes("boundary") ? " boundary" : "";
    return [classes + kinds + boundary, text];
  };

  const showFrame = () => {
    const [caption, code] = frames[slider.value];
    document.getElementById("moment").textContent = caption;
    cells.forEach((cell, index) => {
      [cell.className, cell.dataset.tip] = slider.value === slider.max ? last[index] : look(code, index);
    });
  };
  slider.addEventListener("input", showFrame);
  showFrame();
}
