package dev.colonnade.spi;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

final class RowTypeTest {
  record Mover() {}

  @Test
  void rowThatWasGeneratedForVersionOneIsToldToRecompile() {
    IllegalStateException refusal =
        assertThrows(IllegalStateException.class, () -> new RowType(Mover.class, terms -> null));
    assertThat(refusal).hasMessageThat().contains("The code for Mover was generated for version 1");
  }
}
