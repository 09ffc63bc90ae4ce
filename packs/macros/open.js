game.system.api.open();
