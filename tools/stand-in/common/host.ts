export const DOCKS = ["off", "left", "right", "top", "bottom"] as const;

/** How the host and the players have set Foundry up. Each user can change the first two in the Settings tab. */
export interface Host {
  /** The side that the camera dock takes. */
  cameras: (typeof DOCKS)[number];
  uiScale: number;
  /** Loads a stylesheet that restyles every window, as interface modules do. */
  uiModule: boolean;
}

export const PLAIN_HOST: Host = { cameras: "off", uiScale: 1, uiModule: false };
