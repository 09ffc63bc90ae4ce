await game.system.api.act({ type: "x-card" });
