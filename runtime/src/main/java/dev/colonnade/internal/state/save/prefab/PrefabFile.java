package dev.colonnade.internal.state.save.prefab;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.state.save.FileSource;
import dev.colonnade.internal.state.save.json.Json;
import dev.colonnade.internal.state.save.json.JsonNode;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.util.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One parsed file of prefabs.
 *
 * @param name what messages call it
 * @param definitions its templates as they are written, by name and in order
 */
public record PrefabFile(String name, Map<String, JsonNode> definitions) {
  private static final int MAX_FILE_BYTES = 16 << 20;
  private static final int MAX_STRING_LENGTH = 1_000_000;

  public static PrefabFile read(InputStream in, String name) {
    return read(FileSource.of(in, name));
  }

  /** A file, or those under a directory. */
  public static List<PrefabFile> readAll(Path path) {
    List<Path> files = Files.isDirectory(path) ? PrefabDirectory.list(path) : List.of(path);
    return files.stream().map(file -> read(FileSource.of(file))).collect(toReadOnlyList());
  }

  private static PrefabFile read(FileSource source) {
    return new PrefabFile(source.name(), source.read(PrefabFile::parse));
  }

  private static Map<String, JsonNode> parse(InputStream in) throws IOException {
    byte[] bytes = Backports.readUpTo(in, MAX_FILE_BYTES + 1);
    if (bytes.length > MAX_FILE_BYTES) {
      throw new Refusal(
          Reason.INVALID,
          "It is larger than the limit of " + (MAX_FILE_BYTES >> 20) + " MiB. Split it.");
    }
    return Json.parse(bytes, MAX_STRING_LENGTH).object("A prefab file");
  }
}
