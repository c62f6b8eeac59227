package dev.colonnade.inspector;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Pattern;

/** The page and its libraries, from the jar. */
final class PageFiles {
  // No name can lead out of its folder, since a dot is allowed only between letters.
  private static final Pattern NAME = Pattern.compile("/(lib/[a-z]+/)?[a-z]+([-.][a-z]+){1,4}");
  private static final String LIBRARIES = "/lib/";
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

  private PageFiles() {}

  static String typeOf(String path) {
    String type = TYPES.get(path.substring(path.lastIndexOf('.') + 1));
    if (type == null) {
      throw missing();
    }
    return type;
  }

  static byte[] read(String path) throws IOException {
    if (!NAME.matcher(path).matches()) {
      throw missing();
    }
    String resource =
        path.startsWith(LIBRARIES)
            ? "/META-INF/inspector/" + path.substring(LIBRARIES.length())
            : "page" + path;
    try (InputStream in = PageFiles.class.getResourceAsStream(resource)) {
      if (in == null) {
        throw missing();
      }
      return in.readAllBytes();
    }
  }

  private static HttpFailure missing() {
    return new HttpFailure(HttpFailure.NOT_FOUND, "The inspector has no such file.");
  }
}
