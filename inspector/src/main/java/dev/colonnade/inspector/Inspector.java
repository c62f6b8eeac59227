package dev.colonnade.inspector;

import dev.colonnade.World;
import dev.colonnade.internal.inspect.InspectionPort;
import dev.colonnade.internal.world.WorldParts;
import java.net.URI;

/**
 * Opens a running world in a browser.
 *
 * <pre>{@code
 * try (Inspector inspector = Inspector.start(world)) {
 *   System.out.println(inspector.uri());
 *   while (playing) world.update(delta);
 * }
 * }</pre>
 *
 * <p>It listens on the loopback address only, and touches the world only on the world's own thread,
 * when the game calls a schedule or {@link #poll}. Its threads do not keep the JVM alive.
 */
public final class Inspector implements AutoCloseable {
  private final InspectionPort port;
  private final Playback playback;
  private final WorldThread worldThread;
  private final Server server;

  private Inspector(
      InspectionPort port, Playback playback, WorldThread worldThread, Server server) {
    this.port = port;
    this.playback = playback;
    this.worldThread = worldThread;
    this.server = server;
  }

  /**
   * Starts to serve a world on a free port. Call it on the world's thread.
   *
   * @throws IllegalStateException during a step, or if the world is closed or has an open inspector
   * @throws java.io.UncheckedIOException if no port can be opened
   */
  public static Inspector start(World world) {
    return start(world, Limits.STANDARD);
  }

  static Inspector start(World world, Limits limits) {
    InspectionPort port = WorldParts.of(world).inspectionPort();
    Timings timings = new Timings(port.schedules());
    History history = new History(world, port, limits.historyBytes());
    WorldThread worldThread = new WorldThread(world, port.condition());
    Playback playback = new Playback(port, worldThread, timings, history);
    Api api = new Api(world, port, playback, new SystemReports(port, playback, timings), history);
    port.schedules().attach(playback);
    try {
      Server server = new Server(api, worldThread, limits.requestTime());
      return new Inspector(port, playback, worldThread, server);
    } catch (RuntimeException e) {
      port.schedules().detach();
      throw e;
    }
  }

  /** The address to open. It holds the token, so whoever has it can change the world. */
  public URI uri() {
    return server.uri();
  }

  /**
   * Answers the waiting requests, on the world's thread. A game needs it only while it calls no
   * schedule. It never waits, and does nothing once the world or this inspector is closed.
   *
   * @throws IllegalStateException during a step
   */
  public void poll() {
    if (!playback.isClosed() && !port.condition().isClosed()) {
      port.condition().checkBetweenSteps("poll the inspector");
      worldThread.serve();
    }
  }

  /**
   * Whether the page has paused a schedule, for a game that does work of its own around each step.
   * Call it on the world's thread.
   *
   * @throws IllegalArgumentException if the world has no schedule of that name
   */
  public boolean isPaused(String schedule) {
    return playback.isPaused(playback.scheduleNamed(schedule));
  }

  /**
   * Frees the port and the threads, and resumes every paused schedule. Edits and switches stay as
   * they are. Any thread may call it, and closing twice does nothing.
   */
  @Override
  public void close() {
    playback.close();
    worldThread.close();
    server.close();
  }
}
