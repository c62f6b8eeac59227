package dev.colonnade.harness.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.Map;

/** The web page. The template escapes every value; only our own script and style go in raw. */
final class Html {
  private static final String ECHARTS = "/META-INF/echarts/echarts.min.js";

  private Html() {}

  static String render(Page page) throws IOException {
    return Mustache.compiler()
        .emptyStringIsFalse(true)
        .withLoader(name -> new StringReader(resource(name + ".mustache")))
        .compile(resource("page.mustache"))
        .execute(
            Map.of(
                "page", page,
                "legend", Page.LEGEND,
                "style", resource("report.css"),
                "library", resource(ECHARTS),
                "script", resource("report.js")));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Html.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IOException(name + " is missing. Keep the resources of the harness's jar.");
      }
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
