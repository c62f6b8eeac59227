package dev.colonnade.internal.state.save.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.Version;

/** Tells which jackson-core is on the path, with calls that every version of it has. */
final class JsonLibrary {
  private JsonLibrary() {}

  static String version() {
    return new JsonFactory().version().toString();
  }

  static boolean isOlderThan(int major, int minor) {
    Version version = new JsonFactory().version();
    return version.getMajorVersion() == major && version.getMinorVersion() < minor;
  }
}
