package dev.colonnade.internal.state.save.json;

import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.util.Names;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * A JSON value that remembers its line. Each accessor refuses another type, naming its subject.
 *
 * @param type what it is
 * @param line where it starts, or where its key does
 * @param text a scalar as it was written, with a string's escapes undone
 * @param items an array's items
 * @param members an object's members, in order
 */
public record JsonNode(
    Type type, int line, String text, List<JsonNode> items, Map<String, JsonNode> members) {
  /** The types of JSON. */
  public enum Type {
    OBJECT("an object in { }"),
    ARRAY("a list in [ ]"),
    STRING("text in quotes"),
    NUMBER("a number"),
    BOOLEAN("true or false"),
    NULL("null");

    private final String description;

    Type(String description) {
      this.description = description;
    }
  }

  public boolean is(Type expected) {
    return type == expected;
  }

  public JsonNode expect(Type expected, String subject) {
    if (type != expected) {
      throw refuse(
          subject + " must be " + expected.description + ", but it is " + describe() + ".");
    }
    return this;
  }

  public String string(String subject) {
    return expect(Type.STRING, subject).text;
  }

  public List<JsonNode> array(String subject) {
    return expect(Type.ARRAY, subject).items;
  }

  public Map<String, JsonNode> object(String subject) {
    return expect(Type.OBJECT, subject).members;
  }

  /** Refuses anything but an object whose keys are all among {@code keys}. */
  public JsonNode withKeys(String subject, Collection<String> keys) {
    object(subject)
        .forEach(
            (key, member) -> {
              if (!keys.contains(key)) {
                throw member.unknown(subject + " has no key", key, keys);
              }
            });
    return this;
  }

  JsonNode required(String key) {
    JsonNode member = members.get(key);
    if (member == null) {
      throw refuse("The key '" + key + "' is missing here. Add it.");
    }
    return member;
  }

  /** The items of a member that may be left out. */
  public List<JsonNode> arrayAt(String key) {
    JsonNode member = members.get(key);
    return member == null || member.is(Type.NULL) ? List.of() : member.array("'" + key + "'");
  }

  /** The members of a member that may be left out. */
  public Map<String, JsonNode> objectAt(String key) {
    JsonNode member = members.get(key);
    return member == null || member.is(Type.NULL) ? Map.of() : member.object("'" + key + "'");
  }

  public Refusal refuse(String detail) {
    return new Refusal(Reason.INVALID, line, detail, null);
  }

  /** Refuses a name, as in "Position has no field 'z'", and offers the nearest known one. */
  public Refusal unknown(String lead, String name, Collection<String> known) {
    return refuse(lead + " " + Refusal.quote(name) + ". " + Names.suggestion(name, known));
  }

  public String describe() {
    return switch (type) {
      case OBJECT, ARRAY, NULL -> type.description;
      case STRING -> "the text " + Refusal.quote(text);
      case NUMBER, BOOLEAN -> Refusal.quote(text);
    };
  }
}
