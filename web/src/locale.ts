// With the system's locale set to C, WebKit gives a language that `Intl` refuses, and uPlot then fails to load.
try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, "language", { value: "en" });
}
