import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

// It is run from the repository's root, by scripts/lint-web.
export default typescript.config(
  { ignores: ["target", ".venv", "web/built"] },
  js.configs.recommended,
  { files: ["crates/**/*.js", "browser/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  {
    files: ["web/src/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked, hooks.configs["recommended-latest"]],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
);
