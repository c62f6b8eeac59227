package dev.colonnade.samples.modding;

import dev.colonnade.Entity;
import java.io.PrintStream;

/** Installs a mod in a small game, plays two turns, and edits the hero by name. */
public final class ModdingMain {
  private ModdingMain() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    try (Dungeon dungeon = ChunkedDungeon.create()) {
      play(dungeon, System.out);
    }
  }

  static void play(Dungeon dungeon, PrintStream out) {
    Entity hero =
        dungeon.spawn(new Dungeon.Name("Hero"), new Dungeon.Health(10), new Dungeon.Poisoned());
    ManaMod mod = new ManaMod(dungeon);
    Console console = new Console(dungeon);
    out.println("Components: " + String.join(", ", console.types()));

    for (int turn = 1; turn <= 2; turn++) {
      dungeon.turn();
      mod.turn();
      out.printf(
          "Turn %s: health %s, mana %s%n",
          turn, console.read(hero, "Health", "points"), console.read(hero, "Mana", "value"));
    }

    console.write(hero, "Health", "points", 99);
    out.println(dungeon.describe(hero));
  }
}
