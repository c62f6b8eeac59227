package dev.colonnade.teavm;

import java.io.IOException;

/** As much of {@link java.io.CharConversionException} as jackson-core uses. */
public final class WebCharConversionException extends IOException {
  private static final long serialVersionUID = 1L;

  public WebCharConversionException(String message) {
    super(message);
  }
}
