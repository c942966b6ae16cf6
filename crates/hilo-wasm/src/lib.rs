//! Internal to hilo-lab: conversions between the browser lab and the core. The build turns each type that crosses
//! into a TypeScript declaration, in `web/built/core.d.ts`.

mod advisor;
mod audit;
mod files;
mod fixes;
mod game;
mod learner;
mod limits;
mod log;
mod price;
mod progress;
mod reply;
mod setup;
mod text;
mod typed;
