package dev.colonnade.inspector;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The fields of a query or a form. */
final class Parameters {
  private final Map<String, List<String>> values = new HashMap<>();

  Parameters(String encoded) {
    for (String pair : encoded.split("&", -1)) {
      String[] sides = pair.split("=", 2);
      values
          .computeIfAbsent(decode(sides[0]), unused -> new ArrayList<>())
          .add(sides.length == 2 ? decode(sides[1]) : "");
    }
  }

  List<String> all(String name) {
    return values.getOrDefault(name, List.of());
  }

  /** The empty string if it is absent. */
  String optional(String name) {
    return all(name).isEmpty() ? "" : all(name).get(0);
  }

  String text(String name) {
    if (all(name).isEmpty()) {
      throw new IllegalArgumentException("The request has no '" + name + "'. Add it.");
    }
    return optional(name);
  }

  /** A whole number in a range, whose lowest value it takes if it is absent and not required. */
  int optionalNumber(String name, int least, int most) {
    return all(name).isEmpty() ? least : (int) number(name, least, most);
  }

  long number(String name, long least, long most) {
    String text = text(name).trim();
    if (!text.matches("\\d{1,18}") || Long.parseLong(text) < least || Long.parseLong(text) > most) {
      throw new IllegalArgumentException(
          "'" + name + "' must be a whole number from " + least + " to " + most + ".");
    }
    return Long.parseLong(text);
  }

  private static String decode(String text) {
    try {
      return URLDecoder.decode(text, StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      throw new HttpFailure(
          HttpFailure.BAD_REQUEST, "The request has a broken % escape. Write a % sign as %25.");
    }
  }
}
