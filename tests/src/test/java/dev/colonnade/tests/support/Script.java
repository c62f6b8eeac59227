package dev.colonnade.tests.support;

import dev.colonnade.Commands;
import dev.colonnade.LateCommands;
import dev.colonnade.World;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/** Lets a test say what happens inside the next step of a schedule that lists {@link Player}. */
@Resource(saved = false)
public final class Script {
  private final Queue<Consumer<LateCommands>> late = new ArrayDeque<>();
  private final Queue<Consumer<Commands>> commands = new ArrayDeque<>();
  private final Queue<Consumer<World>> direct = new ArrayDeque<>();

  /** Adds work for the first system, which takes {@link LateCommands}. */
  public Script late(Consumer<LateCommands> work) {
    late.add(work);
    return this;
  }

  /** Adds work for the second system, which takes {@link Commands}. */
  public Script commands(Consumer<Commands> work) {
    commands.add(work);
    return this;
  }

  /** Adds work for the third system, which takes the {@link World}. */
  public Script direct(Consumer<World> work) {
    direct.add(work);
    return this;
  }

  private static <T> void play(Queue<Consumer<T>> queue, T target) {
    while (!queue.isEmpty()) {
      queue.remove().accept(target);
    }
  }

  /** The systems that play the script, each piece once. */
  public static final class Player {
    private Player() {}

    @Once
    static void late(Script script, LateCommands late) {
      play(script.late, late);
    }

    @Once
    static void commands(Script script, Commands commands) {
      play(script.commands, commands);
    }

    @Once
    static void direct(Script script, World world) {
      play(script.direct, world);
    }
  }
}
