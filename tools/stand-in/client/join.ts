import { rememberUser, takeSeat } from "./identity.ts";

const chosen = (name: string): string => document.querySelector<HTMLSelectElement>(`[name=${name}]`)?.value ?? "";

addEventListener("submit", (event) => {
  event.preventDefault();
  takeSeat(chosen("userid"), chosen("language"));
  rememberUser(chosen("userid"));
  location.assign("game");
});

addEventListener("change", () => {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("#seats a")) {
    const url = new URL(link.href);
    url.searchParams.set("language", chosen("language"));
    link.href = url.href;
  }
});
