// {{Pack.Macro.music.Help}}
const names = { bright: "{{Pack.Macro.music.Bright}}", dark: "{{Pack.Macro.music.Dark}}" };

if (globalThis.rnvpMusic) {
  for (const [hook, id] of globalThis.rnvpMusic) Hooks.off(hook, id);
  delete globalThis.rnvpMusic;
  ui.notifications.info("{{Pack.Macro.music.Off}}");
} else if (Object.values(names).some((name) => !game.playlists.getName(name)?.isOwner)) {
  ui.notifications.warn("{{Pack.Macro.music.Help}}");
} else {
  let queue = Promise.resolve();
  const play = (tone) => {
    queue = queue
      .then(async () => {
        for (const [own, name] of Object.entries(names)) {
          const playlist = game.playlists.getName(name);
          if (own !== tone && playlist?.playing) await playlist.stopAll();
          if (own === tone && playlist?.playing === false) await playlist.playAll();
        }
      })
      .catch(console.error);
  };
  const listeners = {
    "rnvp.floor": ({ tone }) => play(tone),
    "rnvp.phase": ({ phase }) => phase !== "narration" && play(null),
    "rnvp.stop": () => play(null),
  };
  globalThis.rnvpMusic = Object.entries(listeners).map(([hook, listener]) => [hook, Hooks.on(hook, listener)]);
  ui.notifications.info("{{Pack.Macro.music.On}}");
}
