package dev.colonnade.internal.state.save.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.state.save.model.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON as people type it: in any Unicode encoding, with comments and trailing commas. A
 * caller takes a value whole, or walks into a large one and takes its parts.
 */
final class JsonInput {
  private final JsonParser parser;
  private final int byteCount;
  private final int maxStringLength;

  JsonInput(byte[] bytes, int maxStringLength) {
    this.byteCount = bytes.length;
    this.maxStringLength = maxStringLength;
    // The limits are checked below, in words that say what to do. The bytes are in memory already.
    StreamReadConstraints unlimited =
        StreamReadConstraints.builder()
            .maxStringLength(Integer.MAX_VALUE)
            .maxNameLength(Integer.MAX_VALUE)
            .maxNumberLength(Integer.MAX_VALUE)
            .build();
    JsonFactory factory =
        JsonFactory.builder()
            .enable(
                JsonReadFeature.ALLOW_JAVA_COMMENTS,
                JsonReadFeature.ALLOW_YAML_COMMENTS,
                JsonReadFeature.ALLOW_TRAILING_COMMA,
                JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
                JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(unlimited)
            .build();
    try {
      parser = factory.createParser(bytes);
    } catch (IOException e) {
      throw new Refusal(
          Reason.WRONG_FORMAT,
          0,
          "It is not text in UTF-8, UTF-16 or UTF-32. Save it as UTF-8.",
          e);
    }
    if (next() == null) {
      throw new Refusal(
          Reason.CUT_SHORT,
          "It is empty, or cut short before its first value. It must hold an object in { }.");
    }
  }

  boolean atObject() {
    return parser.hasToken(JsonToken.START_OBJECT);
  }

  /** Within an object, moves to the next member's value and returns its key; null at the end. */
  @Nullable String nextKey() {
    if (next() != JsonToken.FIELD_NAME) {
      return null;
    }
    String key = text(maxStringLength, "key");
    next();
    return key;
  }

  /**
   * Reads the current value, which must be an array, an item at a time. Returns it without its
   * items.
   */
  JsonNode readItems(String subject, Consumer<JsonNode> consumer) {
    int line = line();
    if (!parser.hasToken(JsonToken.START_ARRAY)) {
      readValue().array(subject);
    }
    while (next() != JsonToken.END_ARRAY) {
      consumer.accept(readValue());
    }
    return scalar(JsonNode.Type.ARRAY, line, "");
  }

  JsonNode readValue() {
    return readValue(line(), 1);
  }

  void skipValue() {
    try {
      parser.skipChildren();
    } catch (IOException e) {
      throw malformed(e);
    }
  }

  void checkEnd() {
    if (next() != null) {
      throw refuse("More follows the end of the document. Put everything inside one pair of { }.");
    }
  }

  Refusal repeated(String key) {
    return refuse("The key " + Refusal.quote(key) + " is repeated. Keep one of them.");
  }

  private JsonNode readValue(int line, int depth) {
    if (depth > Json.MAX_NESTING) {
      throw refuse(
          "Values are nested deeper than the limit of " + Json.MAX_NESTING + ". Flatten them.");
    }
    return switch (parser.currentToken()) {
      case START_OBJECT ->
          new JsonNode(JsonNode.Type.OBJECT, line, "", List.of(), readMembers(depth));
      case START_ARRAY -> {
        List<JsonNode> items = new ArrayList<>();
        while (next() != JsonToken.END_ARRAY) {
          items.add(readValue(line(), depth + 1));
        }
        yield new JsonNode(JsonNode.Type.ARRAY, line, "", items, Map.of());
      }
      case VALUE_STRING -> scalar(JsonNode.Type.STRING, line, text(maxStringLength, "string"));
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
          scalar(JsonNode.Type.NUMBER, line, text(Json.MAX_NUMBER_LENGTH, "number"));
      case VALUE_TRUE -> scalar(JsonNode.Type.BOOLEAN, line, "true");
      case VALUE_FALSE -> scalar(JsonNode.Type.BOOLEAN, line, "false");
      default -> scalar(JsonNode.Type.NULL, line, "null");
    };
  }

  private Map<String, JsonNode> readMembers(int depth) {
    Map<String, JsonNode> members = new LinkedHashMap<>();
    while (next() == JsonToken.FIELD_NAME) {
      String key = text(maxStringLength, "key");
      int line = line();
      if (members.containsKey(key)) {
        throw repeated(key);
      }
      next();
      members.put(key, readValue(line, depth + 1));
    }
    return members;
  }

  private static JsonNode scalar(JsonNode.Type type, int line, String text) {
    return new JsonNode(type, line, text, List.of(), Map.of());
  }

  private String text(int maxLength, String subject) {
    try {
      String text = parser.getText();
      if (text.length() > maxLength) {
        throw refuse(
            String.format(
                "A %s is longer than the limit of %s characters. Shorten it.", subject, maxLength));
      }
      return text;
    } catch (IOException e) {
      throw malformed(e);
    }
  }

  private @Nullable JsonToken next() {
    try {
      return parser.nextToken();
    } catch (IOException e) {
      throw malformed(e);
    }
  }

  private int line() {
    return parser.currentTokenLocation().getLineNr();
  }

  private Refusal refuse(String detail) {
    return new Refusal(Reason.INVALID, line(), detail, null);
  }

  private Refusal malformed(IOException e) {
    int line = parser.currentLocation().getLineNr();
    String message =
        String.valueOf(
            e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage());
    boolean endsInsideAToken =
        parser.currentLocation().getByteOffset() >= byteCount
            && !parser.getParsingContext().inRoot();
    if (endsInsideAToken
        || e instanceof JsonEOFException
        || message.startsWith("Unexpected end-of-input")) {
      return new Refusal(
          Reason.CUT_SHORT,
          line,
          "It is cut short, or a closing bracket or quote is missing. Complete it.",
          e);
    }
    if (message.startsWith("Invalid UTF-")) {
      return new Refusal(
          Reason.INVALID,
          line,
          "It is not valid Unicode text. Save it as UTF-8, and use straight quotes.",
          e);
    }
    // The rest of Jackson's message is about Jackson's own settings.
    String cause = message.replaceFirst("(?s)( \\(for \\w+ starting at|: enable `).*", "");
    return new Refusal(Reason.INVALID, line, "It is not valid JSON. " + cause + ".", e);
  }
}
