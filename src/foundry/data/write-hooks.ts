/** The hooks that Foundry calls after any write to a document of this kind. */
export const writesTo = <const Kind extends string>(kind: Kind): `${"create" | "update" | "delete"}${Kind}`[] => [
  `create${kind}`,
  `update${kind}`,
  `delete${kind}`,
];
