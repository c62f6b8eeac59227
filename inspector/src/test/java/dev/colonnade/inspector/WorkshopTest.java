package dev.colonnade.inspector;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each test of a subclass in a {@link Workshop}, on both layouts. */
@ParameterizedClass
@ValueSource(strings = {"chunked", "aggregated"})
abstract class WorkshopTest {
  static final int MEGABYTE = 1 << 20;

  @Parameter String layout;

  Session session;
  Workshop shop;

  @BeforeEach
  void open() {
    shop = layout.equals("chunked") ? ChunkedWorkshop.create() : AggregatedWorkshop.create();
    session = new Session(shop, new Limits(Limits.STANDARD.requestTime(), 32 * MEGABYTE));
  }

  @AfterEach
  void close() {
    session.close();
  }

  /**
   * What some requests allocate on the game's thread, which measures their work without a clock.
   */
  long bytesInGame(Runnable requests) {
    long start = Allocations.ofThisThread();
    requests.run();
    return Allocations.ofThisThread() - start;
  }
}
