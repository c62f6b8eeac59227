package dev.colonnade.processor.plan;

import dev.colonnade.processor.model.Access;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Filters;
import dev.colonnade.processor.model.HookModel;
import dev.colonnade.processor.model.Key;
import dev.colonnade.processor.model.Match;
import dev.colonnade.processor.model.RowModel;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.SystemModel;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A hash of all that a plan assumes about a system class or a row. A world that meets another
 * fingerprint at run time was planned for other systems.
 */
public final class Fingerprint {
  private Fingerprint() {}

  /** The same for a class whether it is read from source or from a class file, on any JDK. */
  public static long of(SystemClassModel owner) {
    StringJoiner text = new StringJoiner("\n");
    for (SystemModel system : owner.systems()) {
      Footprint footprint = Footprint.of(owner, system);
      text.add(footprint.name());
      text.add(
          footprint.takesCommands() + " " + footprint.takesWorld() + " " + footprint.mainThread());
      footprint.components().forEach(access -> text.add(describe(access)));
      footprint.shared().forEach(use -> text.add(use.id() + " " + use.writes()));
      text.add(describe(watchedBy(system)));
    }
    // A world picks the hooks that a subclass inherits by their numbers.
    owner.hooks().forEach(hook -> text.add(describe(hook)));
    return hash(text.toString());
  }

  /** The same for a row, whatever the order of its fields. */
  public static long of(RowModel row) {
    Match match = row.match();
    return hash(
        Stream.of(
                Access.toOwnEntities(row.signature(), row.filters()).stream()
                    .map(
                        access ->
                            (access.writes() ? "writes " : "reads ")
                                + describe(List.of(access.key()))),
                describeEach("requires ", match.required()),
                describeEach("excludes ", match.excluded()),
                describeEach("any of ", match.anyOf()),
                describeEach("watches ", row.filters().watched().stream().map(Key::of).toList()))
            .flatMap(lines -> lines)
            .sorted()
            .collect(Collectors.joining("\n")));
  }

  private static Stream<String> describeEach(String role, List<Key> keys) {
    return keys.stream().map(key -> role + describe(List.of(key)));
  }

  private static long hash(String text) {
    return ByteBuffer.wrap(sha256().digest(text.getBytes(StandardCharsets.UTF_8))).getLong();
  }

  private static List<Key> watchedBy(SystemModel system) {
    Stream<Filters> ofRows =
        system.signature().bindings(Binding.OfQuery.class).stream()
            .map(query -> query.row().filters());
    return Stream.concat(Stream.of(system.filters()), ofRows)
        .flatMap(filters -> filters.watched().stream())
        .map(Key::of)
        .toList();
  }

  private static String describe(HookModel hook) {
    return hook.kind() + " " + hook.subject().type() + " " + hook.signature().name();
  }

  private static String describe(Access access) {
    Match where = access.where();
    return Stream.of(List.of(access.key()), where.required(), where.excluded(), where.anyOf())
        .map(Fingerprint::describe)
        .collect(Collectors.joining(";", access.writes() ? "writes " : "reads ", ""));
  }

  private static String describe(List<Key> keys) {
    return keys.stream()
        .map(key -> key.type() + "#" + key.variant() + ":" + key.family())
        .collect(Collectors.joining(","));
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256.", e);
    }
  }
}
