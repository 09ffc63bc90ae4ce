export interface PanelContent<Body> {
  title: string;
  /** The data of the panel's own template. */
  body: Body;
  /** It is a question, so closing it is answering no. */
  asks?: boolean;
  /** It may show while the X-card is up. */
  underXCard?: boolean;
}
