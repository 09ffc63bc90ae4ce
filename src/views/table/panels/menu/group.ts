import type { Button } from "../../../common/buttons.ts";

export interface MenuGroup {
  buttons: Button[];
  /** The buttons are choices, side by side. */
  row?: boolean;
  /** A sentence under them. */
  text?: string;
}
