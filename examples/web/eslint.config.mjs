// Undefined names are left to tsc, which knows the browser's.
const rules = [
  "eqeqeq", "no-constant-condition", "no-dupe-else-if", "no-dupe-keys", "no-duplicate-imports", "no-empty", "no-eval",
  "no-fallthrough", "no-implied-eval", "no-redeclare", "no-self-assign", "no-self-compare", "no-sparse-arrays",
  "no-unreachable", "no-unsafe-optional-chaining", "no-useless-escape", "no-var", "prefer-const", "use-isnan", "valid-typeof",
];

export default [{
  files: ["static/*.js"],
  rules: {
    ...Object.fromEntries(rules.map((rule) => [rule, "error"])),
    "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
  },
}];
