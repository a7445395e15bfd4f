import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];
const SECURE_ONLY = ["subtle", "randomUUID", "serviceWorker"];

export default [
  { ignores: [".*", "build", "**/vendor"] },
  js.configs.recommended,
  {
    // 2021, for phones that are some years old.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Text must stay text: use dom.js." })),
        ...SECURE_ONLY.map((property) => ({ property, message: "Plain http does not have it." })),
      ],
    },
  },
];
