import type { Page } from "playwright-core";

const NO_INK = ".rnvp-felt * { -webkit-text-fill-color: transparent !important; text-decoration: none !important }";

/**
 * The texts on the felt whose contrast is under WCAG AA. axe gives no verdict over a gradient, so this reads what is
 * painted behind each text from a screenshot taken without the letters, along the middle of each line.
 */
export async function faintTexts(page: Page): Promise<string[]> {
  const felt = () => page.locator(".rnvp-felt").innerHTML();
  const drawn = await felt();
  const backdrop = (await page.screenshot({ style: NO_INK })).toString("base64");
  const faint = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true })!;
    canvas.drawImage(image, 0, 0);
    const linear = (value: number) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const luminance = (rgb: ArrayLike<number>) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => sum + weight * linear(rgb[index] / 255), 0.05);

    const found: string[] = [];
    let measured = 0;
    const texts = document.createTreeWalker(document.querySelector(".rnvp-felt")!, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const element = text.parentElement!;
      if (!text.textContent!.trim() || !element.checkVisibility() || element.closest(".rnvp-unseen, option")) continue;
      const { color, fontSize, fontWeight } = getComputedStyle(element);
      const ink = luminance(color.match(/[\d.]+/g)!.map(Number));
      const large = parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24);
      const range = document.createRange();
      range.selectNode(text);
      let least = Infinity;
      for (const { left, right, top, height } of range.getClientRects()) {
        const y = top + height / 2;
        for (let x = left + 2; x < right - 2; x += 12) {
          // Not what is scrolled away, cut short or covered.
          if (document.elementFromPoint(x, y) !== element) continue;
          const paper = luminance(canvas.getImageData(x, y, 1, 1).data);
          least = Math.min(least, Math.max(ink, paper) / Math.min(ink, paper));
        }
      }
      if (least < Infinity) measured += 1;
      if (least < (large ? 3 : 4.5)) found.push(`“${text.textContent!.trim()}” has a contrast of ${least.toFixed(2)}`);
    }
    return measured > 0 ? found : ["no text could be measured"];
  }, backdrop);
  // A redraw since the screenshot would set new texts against an old backdrop.
  return (await felt()) === drawn ? faint : faintTexts(page);
}
