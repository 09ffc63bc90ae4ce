import type { Panel } from "../../common/local.ts";

export interface PanelContent<Body> {
  title: string;
  /** The data of the panel's own template. */
  body: Body;
  /** It is a question, so closing it is answering no. */
  asks?: boolean;
  /** The panel that closing it goes back to. */
  back?: Panel | null;
  /** It may show while the X-card is up. */
  underXCard?: boolean;
}
