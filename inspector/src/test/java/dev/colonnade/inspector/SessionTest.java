package dev.colonnade.inspector;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each test of a subclass on both layouts. */
@ParameterizedClass
@ValueSource(strings = {"chunked", "aggregated"})
abstract class SessionTest {
  @Parameter String layout;

  Session session;
  Town town;

  @BeforeEach
  void open() {
    town = newTown();
    session = new Session(town, Limits.STANDARD);
  }

  Town newTown() {
    return layout.equals("chunked") ? ChunkedTown.create() : AggregatedTown.create();
  }

  @AfterEach
  void close() {
    session.close();
  }
}
