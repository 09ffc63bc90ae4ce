/** Foundry sizes the window and dresses the sidebar's buttons, and those rules leave it the last word. */
const LEFT_TO_FOUNDRY = /^[.#]rnvp-(window|launcher|open|table\.rnvp-full)\b/;

/**
 * A UI module's rules for headings and buttons sit in a later CSS layer than a system's, or in none, and so beat ours
 * however specific ours are. Important declarations rank the other way round. Variables stay open to anyone.
 */
const outrankModules = {
  postcssPlugin: "outrank-modules",
  OnceExit(root) {
    if (!/(main|web)\.scss$/.test(root.source?.input.file)) return;
    root.walkRules((rule) => {
      if (rule.parent.name === "keyframes" || LEFT_TO_FOUNDRY.test(rule.selector)) return;
      rule.walkDecls(/^(?!--)/, (declaration) => void (declaration.important = true));
    });
  },
};

export default { plugins: [outrankModules] };
