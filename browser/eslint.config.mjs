import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", ".venv"] },
  js.configs.recommended,
  { files: ["crates/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
