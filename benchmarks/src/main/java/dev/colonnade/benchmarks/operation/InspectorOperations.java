package dev.colonnade.benchmarks.operation;

import dev.colonnade.World;
import dev.colonnade.inspector.Inspector;
import dev.colonnade.samples.flock.ChunkedFlock;
import dev.colonnade.samples.flock.Flock;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The inspector, asked over HTTP as its page asks. */
final class InspectorOperations implements AutoCloseable {
  private static final long REFRESH_MILLIS = 500;
  private static final int WARM_UP_REFRESHES = 100;
  private static final long POLL_NANOS = 100_000;
  private static final int OK = 200;

  /** An entity may die, and the world stands still between iterations. */
  private static final Set<Integer> WHILE_PLAYING = Set.of(OK, 400, 503);

  private static final Pattern FIRST_ID = Pattern.compile("\"id\":\"(\\w+)");

  private final ScheduledExecutorService page = Executors.newSingleThreadScheduledExecutor();
  private final World world;
  private final Inspector inspector;

  private InspectorOperations(World world) {
    this.world = world;
    inspector = Inspector.start(world);
  }

  /**
   * Steps a world while a page refreshes twice a second. Unlike the real page, it never backs off.
   */
  static Operation watched(World world, Runnable step) {
    InspectorOperations open = new InspectorOperations(world);
    // Otherwise the JVM would be loading and compiling the server while the first steps are timed.
    for (int i = 0; i < WARM_UP_REFRESHES; i++) {
      open.serve(open::refresh);
    }
    Future<?> refreshing =
        open.page.scheduleAtFixedRate(open::refresh, 0, REFRESH_MILLIS, TimeUnit.MILLISECONDS);
    Runnable close =
        () -> {
          boolean failed = refreshing.isDone();
          open.close();
          if (failed) {
            throw new IllegalStateException(
                "The inspector failed to answer while it was measured.");
          }
        };
    return Steps.of(step, world::checksum, close);
  }

  /** One page of a search by a field's value, from the request to the end of the answer. */
  static Operation search(int entities) {
    World world = ChunkedFlock.builder().resource(new Flock.Sky(1000)).build();
    world.spawnEach(entities, i -> new Object[] {new Flock.Position(i % 1000, i % 777)});
    InspectorOperations open = new InspectorOperations(world);
    String reading = "entities?where=Position.x%3E%3D500&offset=" + entities / 4;
    Runnable search = () -> open.serve(() -> open.get(reading, Set.of(OK)));
    return Steps.of(search, world::checksum, open::close);
  }

  @Override
  public void close() {
    page.shutdownNow();
    inspector.close();
    world.close();
  }

  /** Polls on this thread while the page does something. */
  private void serve(Runnable reading) {
    CompletableFuture<?> done = CompletableFuture.runAsync(reading, page);
    while (!done.isDone()) {
      inspector.poll();
      LockSupport.parkNanos(POLL_NANOS);
    }
    done.join();
  }

  /** The entity that is opened is the first of the list. */
  private void refresh() {
    get("status", WHILE_PLAYING);
    Matcher first = FIRST_ID.matcher(get("entities", WHILE_PLAYING));
    if (first.find()) {
      get("entity?id=" + first.group(1), WHILE_PLAYING);
    }
  }

  /** The client shares the measured JVM, so it is the JDK's lighter one. */
  private String get(String reading, Set<Integer> expected) {
    URI uri = inspector.uri();
    try {
      HttpURLConnection call =
          (HttpURLConnection) uri.resolve("/api/" + reading).toURL().openConnection();
      call.setRequestProperty("Authorization", uri.getQuery().replace("token=", "Bearer "));
      int status = call.getResponseCode();
      try (InputStream in = status == OK ? call.getInputStream() : call.getErrorStream()) {
        String body = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        if (!expected.contains(status)) {
          throw new IllegalStateException(body);
        }
        return body;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
