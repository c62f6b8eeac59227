package dev.colonnade.internal.state.save.json;

import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.state.save.binary.Envelope;
import dev.colonnade.internal.state.save.model.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The way to the classes that need jackson-core. It explains when that is missing or too old. */
public final class Json {
  /** How deep objects and arrays may nest. One level of data takes up to three. */
  static final int MAX_NESTING = 800;

  /** How many characters a number may have. */
  public static final int MAX_NUMBER_LENGTH = 1_000;

  private static final int SNIFFED_BYTES = 8;

  // Earlier versions have no setting for the length of keys, and count no depth while writing.
  private static final int JACKSON_MAJOR = 2;
  private static final int LEAST_JACKSON_MINOR = 16;

  private static final String NEED =
      "JSON and prefabs need the optional dependency com.fasterxml.jackson.core:jackson-core,"
          + " version "
          + JACKSON_MAJOR
          + "."
          + LEAST_JACKSON_MINOR
          + " or later.";

  private Json() {}

  /**
   * Reads a whole document, whose strings and keys have at most {@code maxStringLength} characters.
   */
  public static JsonNode parse(byte[] bytes, int maxStringLength) {
    JsonInput in = input(bytes, maxStringLength);
    JsonNode root = in.readValue();
    in.checkEnd();
    return root;
  }

  static JsonInput input(byte[] bytes, int maxStringLength) {
    Optional<String> advice =
        Envelope.adviceFor(
            new String(
                bytes, 0, Math.min(bytes.length, SNIFFED_BYTES), StandardCharsets.ISO_8859_1));
    if (advice.isPresent()) {
      throw new Refusal(Reason.WRONG_FORMAT, "It is not JSON. " + advice.get());
    }
    try {
      checkJacksonVersion();
      return new JsonInput(bytes, maxStringLength);
    } catch (LinkageError e) {
      throw missingJackson(e);
    }
  }

  static JsonOutput output(OutputStream out) throws IOException {
    try {
      checkJacksonVersion();
      return new JsonOutput(out);
    } catch (LinkageError e) {
      throw missingJackson(e);
    }
  }

  private static void checkJacksonVersion() {
    if (JsonLibrary.isOlderThan(JACKSON_MAJOR, LEAST_JACKSON_MINOR)) {
      throw new IllegalStateException(
          NEED
              + " This program runs with "
              + JsonLibrary.version()
              + ", which another library may have brought. Name a later one in your build.");
    }
  }

  private static IllegalStateException missingJackson(LinkageError cause) {
    return new IllegalStateException(
        NEED
            + " Add it to your build and, if you have a module-info.java, add 'requires"
            + " com.fasterxml.jackson.core;'.",
        cause);
  }
}
