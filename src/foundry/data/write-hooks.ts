/** The hooks that Foundry calls after any write to a document of this kind. */
export const writesTo = <const Kind extends string>(kind: Kind): `${"create" | "update" | "delete"}${Kind}`[] => [
  `create${kind}`,
  `update${kind}`,
  `delete${kind}`,
];

/** Options for a deletion that the system means. Its guards let these through, and put nothing back. */
export const asked = (): object => ({ rnvpAsked: true });
export const wasAsked = (options: object): boolean => "rnvpAsked" in options;
